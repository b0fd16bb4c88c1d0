import { useEffect, type CSSProperties } from "react";
import { tournamentWords } from "@/features/tournaments/words";
import { stayAwake } from "@/kit/browser/wakeLock";
import { useTitle } from "@/kit/navigation/useTitle";
import { Name, Parchment } from "@/kit/ui";
import { pageOf, useTurns } from "../../tv/turns";
import { WayIn } from "../../tv/WayIn";
import { Podium } from "../Podium";
import { Ranking } from "../Ranking";
import { RoundClock } from "../RoundClock";
import { TableCard } from "../TableCard";
import { presentTables, stageOf, type TournamentProps } from "../tournament";
import "./projector.css";

const MANY_TABLES = 16;
/** A table's card, in ems. */
const [CARD_WIDTH, CARD_LINE, CARD_HEAD] = [9.6, 1.2, 2.5];

/** The hall's wall: every table at once, the time left, and the standings page by page. */
export function Projector({ tournament }: TournamentProps) {
  const { id, name, phase, round, standings, sign_up } = tournament;
  const words = tournamentWords();
  const isPlain = round === 0 && !sign_up;
  const isCrowded = presentTables(tournament).length > MANY_TABLES;
  useTitle(name);
  useEffect(() => stayAwake(), []);
  return (
    <main
      className="projector"
      data-plain={isPlain || undefined}
      data-crowded={isCrowded || undefined}
    >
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
        <Hall tournament={tournament} shape={isPlain ? 2.1 : isCrowded ? 1.75 : 1.45} />
      )}
      {round > 0 && (
        <Parchment title={words.standings.title} className="projector-side">
          <RankingInTurns key={phase} tournament={tournament} size={isCrowded ? 20 : 12} />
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
function RankingInTurns({ tournament, size }: TournamentProps & { size: number }) {
  const turns = useTurns();
  const others = pageOf(tournament.standings.slice(size), size, Math.floor(turns / 2));
  const rows = turns % 2 && others.length > 0 ? others : tournament.standings.slice(0, size);
  return <Ranking tournament={tournament} rows={rows} />;
}

/** The cards stand in as many columns as lets their writing be biggest in a space of this `shape`. */
function Hall({ tournament, shape }: TournamentProps & { shape: number }) {
  const tables = presentTables(tournament);
  const cardHeight =
    CARD_HEAD + CARD_LINE * Math.max(1, ...tables.map(({ members }) => members.length));
  const layouts = tables.map((_, at) => {
    const columns = at + 1;
    const [wide, high] = [columns * CARD_WIDTH, Math.ceil(tables.length / columns) * cardHeight];
    return { columns, wide, high, size: Math.min(shape / wide, 1 / high) };
  });
  const [best] = layouts.sort((one, other) => other.size - one.size);
  if (!best) return <p className="projector-hall centred">{tournamentWords().nobodyYet}</p>;
  const fit = { "--columns": best.columns, "--wide": best.wide, "--high": best.high };
  return (
    <div className="projector-hall">
      <ol className="plain-list" style={fit as CSSProperties}>
        {tables.map((table) => (
          <TableCard key={table.number} {...{ tournament, table }} />
        ))}
      </ol>
    </div>
  );
}
