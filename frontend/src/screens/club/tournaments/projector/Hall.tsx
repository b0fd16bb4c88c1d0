import { tournamentWords } from "@/features/tournaments/words";
import { variables } from "@/kit/ui/variables";
import type { TournamentTable } from "@/protocol";
import { Icon } from "@/kit/ui";
import { pageOf, usePageTurns } from "../../tv/pages";
import { TableCard } from "../TableCard";
import { presentTables, useSeats, type TournamentProps } from "../tournament";
import { WholeName } from "../../members/WholeName";
import { cardsAPage, fullCard, layoutOf, LEADER_CARD } from "./layout";

/**
 * All the tables. If they don't fit, a draw is shown in pages, and a round in play shows only each
 * table's leader.
 */
export function Hall({ tournament, shape }: TournamentProps & { shape: number }) {
  const turns = usePageTurns();
  const tables = presentTables(tournament);
  if (tables.length === 0)
    return <p className="projector-hall centred">{tournamentWords().nobodyYet}</p>;

  const card = fullCard(Math.max(...tables.map(({ members }) => members.length)));
  const size = cardsAPage(tables.length, card, shape);
  const onlyLeaders = size < tables.length && tournament.phase === "playing";
  const { columns, rows, wide, high } = onlyLeaders
    ? layoutOf(tables.length, LEADER_CARD, shape)
    : layoutOf(size, card, shape);

  return (
    <div className="projector-hall">
      <ol className="plain-list" style={variables({ columns, rows, wide, high })}>
        {onlyLeaders
          ? tables.map((table) => <Leader key={table.number} {...{ tournament, table, turns }} />)
          : pageOf(tables, size, turns).map((table) => (
              <TableCard key={table.number} {...{ tournament, table }} />
            ))}
      </ol>
    </div>
  );
}

/** Those who are level take turns, so a table that has yet to score names all its people. */
function Leader({
  tournament,
  table,
  turns,
}: TournamentProps & { table: TournamentTable; turns: number }) {
  const seats = useSeats(tournament, table);
  const best = Math.max(...seats.map(({ points = 0 }) => points));
  const winners = seats.filter(({ won }) => won);
  const leaders = winners.length ? winners : seats.filter(({ points = 0 }) => points === best);
  const { name, points, won } = leaders[turns % leaders.length]!;
  return (
    <li className="table-card table-leader" data-done={table.scores && ""}>
      <h3 aria-label={tournamentWords().table(table.number)}>{table.number}</h3>
      {won && <Icon name="crown" />}
      <b>{points}</b>
      {table.scores?.length === 0 ? (
        <small>{tournamentWords().didNotPlay}</small>
      ) : (
        <WholeName>{name}</WholeName>
      )}
    </li>
  );
}
