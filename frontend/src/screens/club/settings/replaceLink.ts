import { clubWords } from "@/features/clubs/words";
import { navigate } from "@/kit/navigation/router";
import { notify } from "@/kit/ui/notify";
import type { Club } from "../club";

/** The old link leads nowhere from now on, so the page moves to the new one. */
export async function replaceLink(act: Club["act"]): Promise<void> {
  const { club } = await act({ type: "replace_link" });
  navigate(`c/${club}`, { replace: true });
  notify({ kind: "offer", text: clubWords().settings.replaced });
}
