import { socketAddress } from "./address";
import type { Network } from "./channel";
import { getJson } from "./http";
import type { Session } from "./session";
import { tab } from "./storage";

export const browserNetwork: Network = {
  open({ opened, received, closed }) {
    const socket = new WebSocket(socketAddress());
    socket.onopen = opened;
    socket.onmessage = (event: MessageEvent<string>) => received(event.data);
    socket.onclose = closed;
    return socket;
  },
  answersHttp: () =>
    getJson("api/v1/info").then(
      () => true,
      () => false,
    ),
};

export function probeOnWaking(session: Session): void {
  const wake = () => document.hidden || session.wake();
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  window.addEventListener("online", wake);
  window.addEventListener("offline", wake);
}

export function reloadOnUpgrade(session: Session): void {
  const mine = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  if (import.meta.env.DEV) return;
  session.welcomes.listen(({ build }) => {
    // A stale cache may serve the old page again, so each build gets one try. The mark is
    // kept in the history entry as well, which outlasts a reload where storage is blocked.
    if (build === mine || build === tab.read("tried", "") || build === history.state?.tried) return;
    tab.write("tried", build);
    history.replaceState({ tried: build }, "");
    location.reload();
  });
}

/** Keeps the screen on, where the browser allows. Returns the way to stop. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go of the lock whenever the page is hidden.
  const hold = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    void lock?.then((held) => held?.release());
  };
}
