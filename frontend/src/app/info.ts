import { useEffect, useSyncExternalStore } from "react";
import { getJson } from "../net/http";
import { Store } from "../net/signal";
import type { ServerInfo } from "../protocol";
import { session } from "./tavern";

const info = new Store<ServerInfo | undefined>(undefined);
let asking = false;

function load(): void {
  if (asking) return;
  asking = true;
  getJson<ServerInfo>("api/v1/info")
    .then((answer) => info.set(answer))
    // The next welcome, or the next screen that needs it, asks again.
    .catch(() => undefined)
    .finally(() => (asking = false));
}

// After an outage the server may have a tunnel, or be on another network.
session.welcomes.listen(() => session.view.get().status !== "connecting" && load());

export function useInfo(): ServerInfo | undefined {
  useEffect(() => {
    if (!info.get()) load();
  }, []);
  return useSyncExternalStore(info.subscribe, info.get);
}
