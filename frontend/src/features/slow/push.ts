// Web Push: this browser asks to be told of its player's turns.
import { useEffect } from "react";
import { askAsMe } from "@/features/player/ask";
import { Store, useStore } from "@/kit/browser/signal";
import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import { address } from "@/kit/net/address";
import { startWorker } from "@/kit/net/serviceWorker";
import { useView } from "@/kit/server/connection";
import { useInfo } from "@/kit/server/info";

/** A quick tunnel has another address at each start, so a notification would lead nowhere. */
const CHANGING_ADDRESS = /\.trycloudflare\.com$/;

const wanted = new Store(local.read("calls", false));
/** The player for whom this page has sent the subscription. */
let sentFor = "";

/** Plain HTTP has no workers, and an iPhone has push only in a home-screen app. */
export function canPush(): boolean {
  const parts = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  return parts && Notification.permission !== "denied" && !CHANGING_ADDRESS.test(location.hostname);
}

/** Whether this browser gets push notifications. If so, this sends the tavern its subscription. */
export function usePush(): boolean {
  const { me } = useView();
  const key = useInfo()?.push_key;
  const isWanted = useStore(wanted);
  const isOn = isWanted && canPush() && Notification.permission === "granted";
  useEffect(() => {
    // Signing in changes the player, and a browser may renew its subscription at any time.
    if (isOn && me && key && sentFor !== me) subscribe(key, me).catch(() => (sentFor = ""));
  }, [isOn, me, key]);
  return isOn;
}

/** Only straight from a tap, or Safari won't ask. False if the player refuses their browser. */
export async function startPush(key: string, me: string): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await subscribe(key, me);
  setWanted(true);
  return true;
}

export async function stopPush(): Promise<void> {
  await askAsMe("DELETE", "/push");
  setWanted(false);
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

/** For when the player has come to the table that the notification is about. */
export async function closePushNotification(room: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  for (const call of await worker.getNotifications({ tag: room })) call.close();
}

async function subscribe(key: string, me: string): Promise<void> {
  sentFor = me;
  if (!(await startWorker())) throw new Error("The service worker did not start.");
  const { pushManager } = await navigator.serviceWorker.ready;
  // Another tavern may have stood at this address, and a browser keeps one subscription for it.
  if (local.read("push-key", key) !== key)
    await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  local.write("push-key", key);
  await (await caches.open("calls")).put(address("call-title"), new Response(t.game.turn.yours));
  await askAsMe("PUT", "/push", made.toJSON());
}

function setWanted(isWanted: boolean): void {
  local.write("calls", isWanted);
  wanted.set(isWanted);
}
