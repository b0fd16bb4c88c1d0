import { useEffect } from "react";
import { useMe } from "@/features/player/me";
import { useBell } from "@/features/tournaments/useBell";
import { tournamentWords } from "@/features/tournaments/words";
import { GameView, kindOf } from "@/games";
import { PageLink } from "@/kit/navigation/PageLink";
import { navigate } from "@/kit/navigation/router";
import type { TableProps } from "@/kit/net/link";
import { session } from "@/kit/server/connection";
import type { Slots } from "@/kit/tabletop/frame/slots";
import type { Fixture } from "@/protocol";
import { Icon } from "@/kit/ui";
import { Gathering, placeOf } from "./Gathering";
import "./table.css";

/** The usual table, with the round's clock, and the way back to the next draw. */
export default function TournamentTable({
  fixture,
  ...table
}: TableProps & Slots & { fixture: Fixture }) {
  const { link, state } = table;
  const club = useMe()?.clubs.find(({ tag }) => tag === state.club_tag)?.club;
  const home = club && `c/${club}/t/${fixture.tournament}`;
  // The next round's start closes this table.
  useEffect(
    () =>
      session.view.subscribe(() => {
        if (home && session.view.get().absence === "closed") navigate(home, { replace: true });
      }),
    [home],
  );
  const back = home && (
    <PageLink to={home} className={`button ${state.phase === "finished" ? "button-brass" : ""}`}>
      <Icon name="crown" />
      <span>{tournamentWords().back}</span>
    </PageLink>
  );
  const banner = state.phase !== "finished" && <Clock fixture={fixture} />;
  if (state.phase === "lobby")
    return <Gathering {...table} {...{ fixture, banner }} finished={back} />;
  return (
    <GameView {...table} banner={banner} coach={kindOf(state).coachFor?.(link)} finished={back} />
  );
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
