import { t } from "@/kit/i18n";
import { navigate } from "@/kit/navigation/router";
import { notify } from "@/kit/ui/notify";
import { signInOffer } from "./signInOffer";

/** Leaves the former player's screen for the door, unless a sign-in link is being opened. */
export function tellSignedOut(): void {
  if (signInOffer.get()) return;
  notify({ kind: "offer", text: t.app.refusal.signed_out });
  navigate("", { replace: true });
}
