import { FailureNote } from "@/kit/server/useAttempt";
import { holdTaps, Parchment } from "@/kit/ui";
import { useClub, type ClubCommand } from "../club";
import { clubWords } from "@/features/clubs/words";
import { Badge } from "./Badge";
import { NameBoard } from "./NameBoard";
import { alphabetical } from "./names";
import { useAdding } from "./useAdding";

/** For whoever has the link, and is nobody in the club yet. */
export function PickName() {
  const { view } = useClub();
  const { add, failure } = useAdding();
  const words = clubWords().you;
  // The ways to play take this sheet's place, under the same finger.
  const pick = (command: ClubCommand) => add(command).finally(holdTaps);
  return (
    <Parchment nailed title={words.who} className="stack">
      <NameBoard
        members={alphabetical(view.members)}
        mark={({ locked }) => <Badge locked={locked} />}
        onTap={({ id }) => pick({ type: "join_club", member: id })}
        newName={[
          { label: words.joinAs, run: (name) => pick({ type: "join_club", member_name: name }) },
        ]}
      />
      <FailureNote failure={failure} />
      {failure?.code === "name_locked" && <p className="small-print">{words.lockedOut}</p>}
      <p className="small-print">{words.trust}</p>
    </Parchment>
  );
}
