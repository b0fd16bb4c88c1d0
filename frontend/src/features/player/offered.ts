import { Store } from "@/kit/browser/signal";
import { navigate, route } from "@/kit/navigation/router";

export interface Offer {
  /** A code, a link with one, or a key. */
  secret: string;
  /** A link may be someone else's, so only what the player did here needs no second question. */
  by: "link" | "typing" | "innkeeper";
}

/** What this tab could sign in with, and has not yet used or turned down. */
export const offered = new Store<Offer | undefined>(undefined);

function inAddress(): string {
  return route.get().page === "me" ? location.hash.slice(1) : "";
}

/** A code stays in the address until now, so that an app's "Open in browser" takes it along. */
export function dropOffer(): void {
  offered.set(undefined);
  if (inAddress()) navigate("me", { replace: true });
}

function takeFromAddress(): void {
  if (inAddress()) offered.set({ secret: inAddress(), by: "link" });
  else if (offered.get()?.by === "link") offered.set(undefined);
}
takeFromAddress();
route.subscribe(takeFromAddress);
