import { address } from "./address";

/**
 * Once it runs, the page opens with no server. It fetches the whole page for that, so a first
 * visit doesn't start it unasked. Plain HTTP has no workers, except at localhost.
 */
export async function startWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return undefined;
  return navigator.serviceWorker.register(address("sw.js")).catch(() => undefined);
}

export function opensOffline(): boolean {
  return "serviceWorker" in navigator && Boolean(navigator.serviceWorker.controller);
}
