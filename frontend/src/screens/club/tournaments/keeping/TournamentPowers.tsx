import { useState } from "react";
import { tournamentWords } from "@/features/tournaments/words";
import { address } from "@/kit/net/address";
import { Refused } from "@/kit/net/link";
import { navigate } from "@/kit/navigation/router";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Icon, Parchment, useTapGuard } from "@/kit/ui";
import { ActDialog } from "../../ActDialog";
import { useClub } from "../../club";
import { entrantsOf, hasAnotherDraw, type TournamentProps } from "../tournament";
import { ChangedFinalNote } from "./ChangedFinalNote";
import { DrawOnPaper } from "./DrawOnPaper";
import { Entrants, Swap } from "./Entrants";

/** A keeper's desk for the night. Its big button is always the next thing to do. */
export function TournamentPowers({ tournament }: TournamentProps) {
  const { link, act } = useClub();
  const { attempt, busy, failure } = useAttempt();
  const [dialog, setDialog] = useState<"ring" | "who" | "swap" | "end">();
  const { id, phase, round, rounds, changed_final } = tournament;
  const guard = useTapGuard(`${phase} ${round}`);
  const words = tournamentWords().keeper;
  const onClose = () => setDialog(undefined);
  const tooFew = entrantsOf(tournament).length < (round ? 2 : 4);
  async function start() {
    await act({ type: "start_round", tournament: id, round: round + 1 }).catch((error: unknown) => {
      // Another keeper was quicker, and the page is about to show it.
      if (!(error instanceof Refused && error.code === "wrong_phase")) throw error;
    });
  }
  async function end() {
    await act({ type: "end_tournament", tournament: id });
    if (round === 0) navigate(`c/${link}`, { replace: true });
  }

  return (
    <Parchment nailed title={words.title} className="stack" {...guard}>
      {changed_final && <ChangedFinalNote {...changed_final} />}
      {tournament.final_by_lot && <p role="status">{words.byLot}</p>}
      {phase === "waiting" && (
        <Button
          big
          variant="wax"
          icon="play"
          aria-disabled={busy || tooFew}
          onClick={() => tooFew || attempt(start)}
        >
          {round < rounds ? words.startRound(round + 1) : words.startFinal}
        </Button>
      )}
      {phase === "waiting" && tooFew && <p className="small-print centred">{words.tooFew}</p>}
      {phase === "playing" && (
        <Button big variant="brass" icon="hourglass" onClick={() => setDialog("ring")}>
          {words.ring}
        </Button>
      )}
      <FailureNote failure={failure} />
      <a className="button" target="_blank" href={address(`c/${link}/t/${id}/tv`).href}>
        <Icon name="tv" />
        <span>{words.projector}</span>
      </a>
      {phase !== "finished" && <DrawOnPaper tournament={tournament} />}
      {hasAnotherDraw(tournament) && (
        <Button icon="people" onClick={() => setDialog("who")}>
          {words.who}
        </Button>
      )}
      {phase === "waiting" && (
        <>
          <Button icon="chair" onClick={() => setDialog("swap")}>
            {words.swap}
          </Button>
          <Button variant="quiet" onClick={() => setDialog("end")}>
            {words.end}
          </Button>
        </>
      )}
      {dialog === "who" && <Entrants {...{ tournament, onClose }} />}
      {dialog === "swap" && <Swap {...{ tournament, onClose }} />}
      {dialog === "ring" && (
        <ActDialog
          title={words.ring}
          action={words.ring}
          onAct={() => act({ type: "ring_bell", tournament: id, round })}
          onClose={onClose}
        >
          <p>{words.ringAbout}</p>
        </ActDialog>
      )}
      {dialog === "end" && (
        <ActDialog final title={words.end} action={words.end} onAct={end} onClose={onClose}>
          <p>{round ? words.endAbout : words.cancelAbout}</p>
        </ActDialog>
      )}
    </Parchment>
  );
}
