import { useState } from "react";
import { PlayedBefore } from "@/features/comingBack";
import { askIsThatYou } from "@/features/comingBack/question";
import { t } from "@/kit/i18n";
import { player } from "@/kit/net/identity";
import { FailureNote } from "@/kit/server/useAttempt";
import { Button, holdTaps, Parchment } from "@/kit/ui";
import { useClub, type ClubCommand } from "../club";
import { clubWords } from "@/features/clubs/words";
import { Badge } from "./Badge";
import { NameBoard } from "./NameBoard";
import { alphabetical } from "./names";
import { useAddMembers } from "./useAddMembers";

/** For whoever has the link, and is nobody in the club yet. */
export function PickName() {
  const { view } = useClub();
  const { add, failure } = useAddMembers();
  const [tapped, setTapped] = useState("");
  const words = clubWords().you;
  // The ways to play take this sheet's place, under the same finger.
  const pick = (command: ClubCommand) => add(command).finally(holdTaps);
  return (
    <Parchment nailed title={words.who} className="stack">
      <NameBoard
        members={alphabetical(view.members)}
        mark={({ locked }) => <Badge locked={locked} />}
        onTap={({ id, name }) => {
          setTapped(name);
          void pick({ type: "join_club", member: id });
        }}
        newName={[
          { label: words.joinAs, run: (name) => pick({ type: "join_club", member_name: name }) },
        ]}
      />
      <FailureNote failure={failure} />
      {failure?.code === "name_locked" ? (
        <Button variant="brass" icon="key" onClick={() => askIsThatYou(tapped)}>
          {t.app.door.isThatYou}
        </Button>
      ) : (
        <PlayedBefore quiet name={player.name()} />
      )}
      <p className="small-print">{words.trust}</p>
    </Parchment>
  );
}
