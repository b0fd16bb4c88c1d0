import { useEffect, useState } from "react";
import { focusOnArrival } from "@/kit/navigation/useTitle";
import { FailureNote } from "@/kit/server/useAttempt";
import { fetchPad } from "@/games/farkle";
import { t } from "@/kit/i18n";
import { gameName } from "@/features/houseRules/houseRules";
import type { Standing } from "@/protocol";
import { Button, Parchment } from "@/kit/ui";
import { useClub } from "../club";
import { MemberName } from "../members/MemberName";
import { YourName } from "../members/YourName";
import { clubWords } from "@/features/clubs/words";
import { useHasLoadedDice } from "../useHasLoadedDice";
import { SeatMembers } from "./SeatMembers";
import { useOpenTable } from "./useOpenTable";

/** Who you are here, and the two ways to a game. */
export function Play({ you, onShare }: { you: Standing; onShare(): void }) {
  const { link, view } = useClub();
  const { open, busy, failure, passphraseField } = useOpenTable(you);
  const [dialog, setDialog] = useState<"name" | "score">();
  const close = () => setDialog(undefined);
  const hasLoadedDice = useHasLoadedDice();
  const words = clubWords();
  // A member may have to keep the club's score where there is no tavern.
  useEffect(() => {
    fetchPad()
      .then((pad) => pad.prepareClubForOffline(link, view))
      .catch(() => undefined);
  }, [link, view]);
  return (
    <Parchment nailed className="stack">
      <div className="club-you">
        <h2 tabIndex={-1} ref={focusOnArrival} aria-label={words.you.are(you.name)}>
          <MemberName {...you} />
        </h2>
        <Button variant="quiet" onClick={() => setDialog("name")}>
          {you.locked ? words.you.yourName : words.you.lockOrChange}
        </Button>
      </div>
      {passphraseField}
      <FailureNote failure={failure} />
      <div className="button-row club-ways">
        <Button big variant="wax" icon="die" aria-disabled={busy} onClick={() => open()}>
          {words.tonight.open}
        </Button>
        {!hasLoadedDice && (
          <Button big variant="brass" icon="quill" onClick={() => setDialog("score")}>
            {t.variants.keepScore}
          </Button>
        )}
      </div>
      <p className="small-print centred">{words.tonight.playing(gameName(view.rules))}</p>
      {view.members.length === 1 && (
        <Button icon="share" onClick={onShare}>
          {words.share.invite}
        </Button>
      )}
      {dialog === "name" && <YourName you={you} onClose={close} />}
      {dialog === "score" && <SeatMembers you={you} onClose={close} />}
    </Parchment>
  );
}
