import { useState } from "react";
import { tournamentWords } from "@/features/tournaments/words";
import { dateOf, listOf } from "@/kit/i18n/format";
import { PageLink } from "@/kit/navigation/PageLink";
import type { TournamentLine } from "@/protocol";
import { Button, isolate, Name, Parchment, Words } from "@/kit/ui";
import { useClub } from "../club";
import { SetUp } from "./setup/SetUp";
import { stageOf, useTournament } from "./tournament";
import { YourSeat } from "./YourSeat";
import "./tournaments.css";

/** At the top of a club's page: what is being played tonight. */
export function RunningTournaments() {
  const lines = useClub().view.tournaments ?? [];
  return lines
    .filter(({ phase }) => phase !== "finished")
    .reverse()
    .map((line) => <Running key={line.id} {...line} />);
}

function Running({ id, name }: TournamentLine) {
  const { link } = useClub();
  const tournament = useTournament(id);
  return (
    <Parchment nailed title={<Name>{name}</Name>} className="stack">
      {tournament && <p className="small-print centred">{stageOf(tournament)}</p>}
      {tournament && <YourSeat tournament={tournament} />}
      <PageLink to={`c/${link}/t/${id}`} className="button">
        {tournamentWords().open}
      </PageLink>
    </Parchment>
  );
}

/** Those that are over, and a keeper's way to a new one. */
export function PastTournaments() {
  const { link, view, you } = useClub();
  const [settingUp, setSettingUp] = useState(false);
  const words = tournamentWords();
  const past = (view.tournaments ?? []).filter(({ phase }) => phase === "finished").reverse();
  const winnersOf = ({ winners }: TournamentLine) =>
    view.members.filter(({ id }) => winners?.includes(id)).map(({ name }) => isolate(name));
  if (past.length === 0 && !you?.keeper) return null;

  const entries = past.map((line) => (
    <li key={line.id}>
      <PageLink to={`c/${link}/t/${line.id}`} className="button button-quiet">
        <Name>{line.name}</Name>
      </PageLink>
      <p className="small-print">
        <Words>
          {[dateOf(line.opened), words.players(line.players)]
            .concat(winnersOf(line).length ? words.wonBy(listOf(winnersOf(line))) : [])
            .join(" · ")}
        </Words>
      </p>
    </li>
  ));
  return (
    <Parchment nailed title={words.title} className="stack past-tournaments">
      {past.length > 0 && <ul className="plain-list">{entries.slice(0, 2)}</ul>}
      {past.length > 2 && (
        <details className="fold">
          <summary>{words.past(past.length - 2)}</summary>
          <ul className="plain-list">{entries.slice(2)}</ul>
        </details>
      )}
      {you?.keeper && (
        <Button icon="crown" onClick={() => setSettingUp(true)}>
          {words.setup.run}
        </Button>
      )}
      {settingUp && <SetUp onClose={() => setSettingUp(false)} />}
    </Parchment>
  );
}
