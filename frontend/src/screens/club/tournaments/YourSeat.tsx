import { useState } from "react";
import { tournamentWords } from "@/features/tournaments/words";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, useTapGuard } from "@/kit/ui";
import { ActDialog } from "../ActDialog";
import { useClub } from "../club";
import { sitDown } from "../tonight/useOpenTable";
import { entrantsOf, hasAnotherDraw, presentTables, type TournamentProps } from "./tournament";

/** Where this member is to go. */
export function YourSeat({ tournament }: TournamentProps) {
  const { you, act } = useClub();
  const { attempt, busy, failure } = useAttempt();
  const [leaving, setLeaving] = useState(false);
  const { id, phase } = tournament;
  const table = presentTables(tournament).find(({ members }) => members.includes(you?.id ?? ""));
  const guard = useTapGuard(`${phase} ${table?.number}`);
  const words = tournamentWords().you;
  if (!you) return null;

  const isIn = entrantsOf(tournament).includes(you.id);
  const mayChange = hasAnotherDraw(tournament);
  const place = tournament.standings.find(({ member }) => member === you.id)?.place;
  function news(): string {
    if (phase === "finished" && place) return words.place(place);
    if (table) return table.scores ? words.done : words.sitAt(table.number);
    if (!isIn) return words.out;
    const isFinal = tournament.round + Number(phase === "waiting") > tournament.rounds;
    return isFinal || !mayChange ? words.notInFinal : words.fromNext;
  }
  const signUp = () => act({ type: "enter_tournament", tournament: id });

  return (
    <div className="stack centred" {...guard}>
      <p role="status" className={table && !table.scores ? "your-table" : undefined}>
        {news()}
      </p>
      {table && phase === "waiting" && <p className="small-print">{words.waitForStart}</p>}
      {table && phase === "playing" && !table.scores && (
        <Button
          big
          variant="wax"
          icon="chair"
          onClick={() => attempt(() => sitDown(you, table.room))}
        >
          {words.go}
        </Button>
      )}
      {!isIn && mayChange && (tournament.sign_up || you.keeper) && (
        <Button variant="brass" icon="quill" aria-disabled={busy} onClick={() => attempt(signUp)}>
          {words.signUp}
        </Button>
      )}
      <FailureNote failure={failure} />
      {isIn && mayChange && (
        <Button variant="quiet" onClick={() => setLeaving(true)}>
          {words.leave}
        </Button>
      )}
      {leaving && (
        <ActDialog
          title={words.leave}
          action={words.leave}
          onAct={() => act({ type: "leave_tournament", tournament: id })}
          onClose={() => setLeaving(false)}
        >
          <p>{words.leaveAbout}</p>
        </ActDialog>
      )}
    </div>
  );
}
