import { Store } from "@/kit/browser/signal";
import { navigate, route } from "@/kit/navigation/router";

export interface SignInOffer {
  /** A code, a link with one, or a key. */
  secret: string;
  /** A link may be someone else's, so only what the player did here needs no second question. */
  by: "link" | "typing" | "innkeeper";
}

/** What this tab could sign in with, and has not yet used or turned down. */
export const signInOffer = new Store<SignInOffer | undefined>(undefined);

function inAddress(): string {
  return route.get().page === "me" ? location.hash.slice(1) : "";
}

/** Also removes the code from the address, where it stayed for a chat app's "Open in browser". */
export function dropSignInOffer(): void {
  signInOffer.set(undefined);
  if (inAddress()) navigate("me", { replace: true });
}

function takeFromAddress(): void {
  if (inAddress()) signInOffer.set({ secret: inAddress(), by: "link" });
  else if (signInOffer.get()?.by === "link") signInOffer.set(undefined);
}
takeFromAddress();
route.subscribe(takeFromAddress);
