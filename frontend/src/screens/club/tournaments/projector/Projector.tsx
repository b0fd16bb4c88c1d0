import { useEffect } from "react";
import { tournamentWords } from "@/features/tournaments/words";
import { stayAwake } from "@/kit/browser/wakeLock";
import { useTitle } from "@/kit/navigation/useTitle";
import { Name, Parchment } from "@/kit/ui";
import { pageOf, usePageTurns } from "../../tv/pages";
import { WayIn } from "../../tv/WayIn";
import { Podium } from "../Podium";
import { Ranking } from "../Ranking";
import { RoundClock } from "../RoundClock";
import { stageOf, type TournamentProps } from "../tournament";
import { Hall } from "./Hall";
import "./projector.css";

const ROWS = 12;

/** The hall's wall: every table at once, the time left, and the standings page by page. */
export function Projector({ tournament }: TournamentProps) {
  const { id, name, phase, round, standings, sign_up } = tournament;
  const words = tournamentWords();
  const isPlain = round === 0 && !sign_up;
  useTitle(name);
  useEffect(() => stayAwake(), []);
  return (
    <main className="projector" data-plain={isPlain || undefined}>
      <header>
        <div className="board club-sign">
          <h1>
            <Name>{name}</Name>
          </h1>
          <p>{stageOf(tournament)}</p>
        </div>
        {phase === "playing" && <RoundClock key={round} tournament={tournament} />}
      </header>
      {phase === "finished" ? (
        <Podium tournament={tournament} />
      ) : (
        <Hall key={phase} tournament={tournament} shape={isPlain ? 2.1 : 1.45} />
      )}
      {round > 0 && (
        <Parchment title={words.standings.title} className="projector-side">
          <RankingInTurns key={phase} tournament={tournament} />
        </Parchment>
      )}
      {round === 0 && sign_up && (
        <Parchment title={words.players(standings.length)} className="projector-side">
          <WayIn within={`/t/${id}`} />
        </Parchment>
      )}
    </main>
  );
}

/** The leaders are on every other page. */
function RankingInTurns({ tournament }: TournamentProps) {
  const turns = usePageTurns();
  const others = pageOf(tournament.standings.slice(ROWS), ROWS, Math.floor(turns / 2));
  const rows = turns % 2 && others.length > 0 ? others : tournament.standings.slice(0, ROWS);
  return <Ranking tournament={tournament} rows={rows} />;
}
