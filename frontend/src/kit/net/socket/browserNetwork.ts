import { tab } from "@/kit/browser/storage";
import { isMetered } from "../address";
import { getJson } from "../http";
import type { Session } from "../session";
import type { Network } from "./channel";
import { openSocket } from "./opening";

export const browserNetwork: Network = {
  open({ opened, received, closed }) {
    const socket = openSocket(opened);
    socket.onmessage = (event: MessageEvent<string>) => received(event.data);
    socket.onclose = closed;
    return socket;
  },
  metered: isMetered(),
  onShow: () => !document.hidden,
  answersHttp: () =>
    getJson("api/v1/info").then(
      () => true,
      () => false,
    ),
};

export function followPageLifecycle(session: Session): void {
  const wake = () => document.hidden || session.wake();
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("offline", wake);
  // The back/forward cache would keep the socket open, and the table would think us still there.
  window.addEventListener("pagehide", () => session.suspend());
  window.addEventListener("pageshow", (event) => event.persisted && session.wake());
  for (const use of ["pointerdown", "keydown"])
    window.addEventListener(use, () => session.attend());
}

export function pageBuild(): string | undefined {
  return document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
}

export function reloadOnUpgrade(session: Session): void {
  if (import.meta.env.DEV) return;
  session.welcomes.listen(({ build }) => {
    // A stale cache may serve the old page again, so each build gets one try.
    if (build === pageBuild() || build === tab.read("tried", "")) return;
    tab.write("tried", build);
    location.reload();
  });
}
