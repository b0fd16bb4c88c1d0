import { useSyncExternalStore } from "react";
import { known } from "@/features/player/known";
import { refreshProfile } from "@/features/player/me";
import { Store } from "@/kit/browser/signal";
import { t } from "@/kit/i18n";
import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { session } from "@/kit/server/connection";
import { isolate } from "@/kit/ui";
import { notify } from "@/kit/ui/notify";

const arrivals = new Store(0);

/** Changes when a stranger's page turns out to be a player's, and so must be drawn afresh. */
export function useArrivals(): number {
  return useSyncExternalStore(arrivals.subscribe, arrivals.get);
}

export function welcomeBack(name: string): void {
  arrivals.set(arrivals.get() + 1);
  if (name) notify({ kind: "offer", text: t.app.door.welcomeBack(isolate(name)) });
}

/** Safari clears what a page has stored, but spares a cookie that the server set. */
export function keepCookie(): void {
  let inCookie = "";
  session.welcomes.listen(({ token, remembered }) => {
    if (remembered) restoreFromProfile().catch(() => undefined);
    if (token === inCookie || player.isGuest()) return;
    // If this fails, the next welcome tries again.
    sendJson("PUT", "api/v1/cookie", token).then(
      () => (inCookie = token),
      () => undefined,
    );
  });
}

async function restoreFromProfile(): Promise<void> {
  await refreshProfile();
  const name = known.get()?.name;
  if (!name) return;
  player.keepName(name);
  welcomeBack(name);
}
