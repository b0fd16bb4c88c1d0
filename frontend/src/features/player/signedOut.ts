import { t } from "@/kit/i18n";
import { navigate } from "@/kit/navigation/router";
import { notify } from "@/kit/ui/notify";
import { signInOffer } from "./signInOffer";

/** Whatever was on the screen was the former player's. A new link may already be waiting, though. */
export function tellSignedOut(): void {
  if (signInOffer.get()) return;
  notify({ kind: "offer", text: t.app.refusal.signed_out });
  navigate("", { replace: true });
}
