import { useEffect } from "react";
import { useMe } from "@/features/player/me";
import { placeOf } from "@/features/tournaments/placeOf";
import { useBell } from "@/features/tournaments/useBell";
import { tournamentWords } from "@/features/tournaments/words";
import { GameView, kindOf } from "@/games";
import { PageLink } from "@/kit/navigation/PageLink";
import { navigate } from "@/kit/navigation/router";
import { player } from "@/kit/net/identity";
import type { TableProps } from "@/kit/net/link";
import { session } from "@/kit/server/connection";
import type { Slots } from "@/kit/tabletop/frame/slots";
import type { Fixture } from "@/protocol";
import { Icon } from "@/kit/ui";
import { notify } from "@/kit/ui/notify";
import { Gathering } from "./Gathering";
import "./table.css";

/** The usual table, with the round's clock, and the way back to the next draw. */
export default function TournamentTable({
  fixture,
  ...table
}: TableProps & Slots & { fixture: Fixture }) {
  const { link, state } = table;
  const club = useMe()?.clubs.find(({ tag }) => tag === state.club_tag)?.club;
  const home = club && `c/${club}/t/${fixture.tournament}`;
  const keepsScore =
    Boolean(state.real_dice) && state.host === link.me && state.phase !== "finished";
  useLeaveWhenClosed(home, keepsScore);
  const back = home && (
    <PageLink to={home} className={`button ${state.phase === "finished" ? "button-brass" : ""}`}>
      <Icon name="crown" />
      <span>{tournamentWords().back}</span>
    </PageLink>
  );
  const banner = state.phase !== "finished" && <Clock fixture={fixture} />;
  if (state.phase === "lobby")
    return <Gathering {...table} {...{ fixture, banner }} finished={back} />;
  const { Afterwards, coachFor } = kindOf(state);
  const finished = (
    <>
      {back}
      {Afterwards && <Afterwards link={link} state={state} />}
    </>
  );
  return <GameView {...table} {...{ banner, finished }} coach={coachFor?.(link)} />;
}

/** The next round's start closes this table. Whoever came by its code has no `home` to go to. */
function useLeaveWhenClosed(home: string | undefined, keepsScore: boolean): void {
  useEffect(() => {
    const stop = session.view.subscribe(() => {
      const { absence } = session.view.get();
      // A phone that slept through the closing learns only that it has no seat.
      if (absence !== "closed" && absence !== "unseated") return;
      stop(); // leaving changes the view again
      player.keepLastRoom("");
      navigate(home ?? "", { replace: true });
      const words = tournamentWords().atTable;
      if (keepsScore && absence === "unseated") notify({ kind: "offer", text: words.notScorer });
      else if (!home) notify({ kind: "offer", text: words.closed });
    });
    return stop;
  }, [home, keepsScore]);
}

function Clock({ fixture }: { fixture: Fixture }) {
  const { hasRung, left } = useBell(fixture.bell_at, fixture.rung);
  const words = tournamentWords().bell;
  return hasRung ? (
    <p key="rung" role="alert" className="tournament-clock" data-rung>
      {`${words.rung} ${words.finish}`}
    </p>
  ) : (
    <p className="tournament-clock">
      {placeOf(fixture) + (left ? ` · ${words.left} ${left}` : "")}
    </p>
  );
}
