import { useEffect, useSyncExternalStore } from "react";
import { getJson } from "../net/http";
import { Store } from "../net/signal";
import type { ServerInfo } from "../protocol";
import { session } from "./tavern";

const info = new Store<ServerInfo | undefined>(undefined);
let wanted = false;

function load(): void {
  // After a failure, the next welcome asks again.
  getJson<ServerInfo>("api/v1/info").then(
    (answer) => info.set(answer),
    () => undefined,
  );
}

// The server may have been restarted with a tunnel, or on another network.
session.welcomes.listen(() => {
  const { status } = session.view.get();
  if (wanted && status !== "connecting") load();
});

export function useInfo(): ServerInfo | undefined {
  useEffect(() => {
    if (!wanted) load();
    wanted = true;
  }, []);
  return useSyncExternalStore(info.subscribe, info.get);
}
