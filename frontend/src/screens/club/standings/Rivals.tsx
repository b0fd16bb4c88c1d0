import { useState } from "react";
import { FailureNote } from "@/kit/server/useAttempt";
import type { HeadToHead, Standing } from "@/protocol";
import { Button } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import { useClub } from "../club";
import { MemberName } from "../members/MemberName";
import { useClubRoute } from "../reading/useClubRoute";
import { clubWords } from "@/features/clubs/words";

const MOST_ROWS = 8;

/** How often a member has finished ahead of each of the others. */
export function Rivals({ member, season }: { member: Standing; season: string }) {
  const { view } = useClub();
  const [all, setAll] = useState(false);
  const route = `members/${member.id}/rivals?season=${season}`;
  const { answer, failure } = useClubRoute<HeadToHead>(route);
  const words = clubWords();
  const rivals = (answer?.rivals ?? []).flatMap((rival) => {
    const other = view.members.find(({ id }) => id === rival.member);
    return other ? { ...rival, other } : [];
  });
  return (
    <>
      <h3 className="ruled-heading">{words.rivals.title}</h3>
      <FailureNote failure={failure} />
      {answer && (
        <p className="small-print">
          {rivals.length ? words.rivals.about(member.name) : words.rivals.none}
        </p>
      )}
      <ul className="plain-list rivals">
        {rivals.slice(0, all ? undefined : MOST_ROWS).map(({ other, ahead, behind }) => (
          <li key={other.id}>
            <MemberName {...other} />
            <span
              className="rivals-bar"
              style={variables({ ahead: ahead + behind ? ahead / (ahead + behind) : 0.5 })}
            />
            <b aria-hidden="true">{`${ahead} : ${behind}`}</b>
            <span className="sr-only">{words.rivals.score(ahead, behind)}</span>
          </li>
        ))}
      </ul>
      {!all && rivals.length > MOST_ROWS && (
        <Button variant="quiet" onClick={() => setAll(true)}>
          {words.names.showAll(rivals.length)}
        </Button>
      )}
    </>
  );
}
