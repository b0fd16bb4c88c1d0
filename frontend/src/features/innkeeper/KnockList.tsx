import { Sign } from "@/features/comingBack/Sign";
import { dateOf } from "@/kit/i18n/format";
import { Refused } from "@/kit/net/link";
import { Crest } from "@/kit/scene";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, isolate, Name, useTapGuard } from "@/kit/ui";
import type { Namesake, WaitingKnock } from "@/protocol";
import { askAsInnkeeper } from "./role";
import { innkeeperWords } from "./words";
import "./knocks.css";

interface KnockListProps {
  knocks: WaitingKnock[];
  refresh(): Promise<unknown>;
}

export function KnockList({ knocks, refresh }: KnockListProps) {
  const words = innkeeperWords().knocks;
  // When a knock goes, the next one's button comes to lie under the finger.
  const guard = useTapGuard(knocks.map(({ id }) => id).join());
  return (
    <div className="stack" {...guard}>
      <p role="status" className="small-print">
        {knocks.length ? words.check : words.none}
      </p>
      <ul className="plain-list knocks">
        {knocks.map((knock) => (
          <Knock key={knock.id} knock={knock} refresh={refresh} />
        ))}
      </ul>
    </div>
  );
}

function Knock({ knock, refresh }: { knock: WaitingKnock } & Pick<KnockListProps, "refresh">) {
  const words = innkeeperWords().knocks;
  const { attempt, failure } = useAttempt();

  const answer = (method: string, body?: unknown) =>
    attempt(async () => {
      await askAsInnkeeper(method, `/knocks/${knock.id}`, body).catch((error) => {
        if (!(error instanceof Refused && error.code === "not_found")) throw error;
      });
      await refresh();
    });

  return (
    <li className="stack">
      <p className="centred">
        <strong>{words.asks(isolate(knock.name))}</strong>{" "}
        <small>{[knock.browser, knock.system].filter(Boolean).join(" · ")}</small>
      </p>
      <Sign dice={knock.sign} />
      {knock.namesakes.length === 0 && <p className="small-print">{words.nobody}</p>}
      {knock.namesakes.map((person) => (
        <div key={person.player} className="namesake">
          <Crest crest={person.crest ?? 0} />
          <p id={`${knock.id}-${person.player}`}>
            <b>
              <Name>{person.name}</Name>
            </b>{" "}
            <small>{describe(person)}</small>
          </p>
          <Button
            variant="brass"
            aria-describedby={`${knock.id}-${person.player}`}
            onClick={() => answer("POST", { player: person.player })}
          >
            {words.letIn}
          </Button>
        </div>
      ))}
      <FailureNote failure={failure} />
      <Button variant="quiet" onClick={() => answer("DELETE")}>
        {words.turnAway}
      </Button>
    </li>
  );
}

/** What tells two people of one name apart. */
function describe({ played, clubs, tables, last_here }: Namesake): string {
  const words = innkeeperWords().person;
  return [
    words.games(played),
    ...clubs.map(({ club_name, member_name, keeper }) =>
      (keeper ? words.keeper : words.member)(isolate(member_name), isolate(club_name)),
    ),
    tables.length > 0 && words.tables(tables.length),
    last_here && words.lastHere(dateOf(last_here, true)),
  ]
    .filter(Boolean)
    .join(" · ");
}
