import { useEffect, useSyncExternalStore } from "react";
import { Store } from "@/kit/browser/signal";
import { isMetered } from "@/kit/net/address";
import { getJson } from "@/kit/net/http";
import type { ServerInfo } from "@/protocol";
import { session } from "./connection";

const FOLLOW_MS = 5000;

/** `tunnelLost`: the server had a tunnel while this page was open, and has none now. */
const info = new Store<(ServerInfo & { tunnelLost: boolean }) | undefined>(undefined);
let asking = false;
let hadTunnel = false;

function load(): void {
  if (asking) return;
  asking = true;
  getJson<ServerInfo>("api/v1/info")
    .then((answer) => {
      const hasTunnel = answer.invite === "tunnel";
      hadTunnel ||= hasTunnel;
      info.set({ ...answer, tunnelLost: hadTunnel && !hasTunnel });
    })
    // The next screen that needs it, asks again.
    .catch(() => undefined)
    .finally(() => (asking = false));
}

export function useInfo() {
  useEffect(() => {
    if (!info.get()) load();
  }, []);
  return useSyncExternalStore(info.subscribe, info.get);
}

/**
 * Kept up to date, since a tunnel comes and goes. A page on HTTPS asks only once: its requests
 * may be counted, and its own address is one that guests can reach.
 */
export function useLiveInfo() {
  useEffect(() => {
    if (isMetered()) return;
    const look = () => !document.hidden && session.view.get().status === "online" && load();
    look();
    const timer = setInterval(look, FOLLOW_MS);
    return () => clearInterval(timer);
  }, []);
  return useInfo();
}
