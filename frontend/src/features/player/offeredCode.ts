import { route } from "@/kit/navigation/router";
import { Store } from "@/kit/browser/signal";
import { tab } from "@/kit/browser/storage";

/** The code that this tab has been given and has not yet used or turned down. It outlasts a reload. */
export const offeredCode = new Store(tab.read("device-code", ""));
offeredCode.subscribe(() => tab.write("device-code", offeredCode.get()));

/** Out of the address, the code is also out of the history and of any bookmark. */
function takeFromAddress(): void {
  const code = location.hash.slice(1);
  if (route.get().page !== "me" || !code) return;
  history.replaceState(history.state, "", location.pathname);
  offeredCode.set(code);
}
takeFromAddress();
route.subscribe(takeFromAddress);
