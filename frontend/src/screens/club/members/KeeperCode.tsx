import { navigate, useRoute } from "@/kit/navigation/router";
import { ActDialog } from "../ActDialog";
import { useClub } from "../club";
import { clubWords } from "@/features/clubs/words";

/** The operator's link for a lost keeper. It works once, so merely opening it doesn't spend it. */
export function KeeperCode() {
  const { link, view, act } = useClub();
  useRoute(); // a link that is pasted into this very tab changes only the fragment
  const code = new URLSearchParams(location.hash.slice(1)).get("keeper");
  if (!code) return null;
  const words = clubWords().keeperCode;
  return (
    <ActDialog
      title={words.title}
      action={words.action}
      onAct={() => act({ type: "join_club", keeper_code: code })}
      onClose={() => navigate(`c/${link}`, { replace: true })}
    >
      <p>{words.about(view.name)}</p>
    </ActDialog>
  );
}
