import type { ReactNode } from "react";
import { tournamentWords } from "@/features/tournaments/words";
import type { TournamentTable } from "@/protocol";
import { Icon } from "@/kit/ui";
import { useClub } from "../club";
import { useSeats, type TournamentProps } from "./tournament";
import { WholeName } from "../members/WholeName";

interface TableCardProps extends TournamentProps {
  table: TournamentTable;
  children?: ReactNode;
}

/** Who sits at a table, in the order of play, with their scores as they stand. */
export function TableCard({ tournament, table, children }: TableCardProps) {
  const { you } = useClub();
  const seats = useSeats(tournament, table);
  const words = tournamentWords();
  return (
    <li className="table-card" data-done={table.scores && ""}>
      <h3>
        <span>{words.table(table.number)}</span>
        {table.scores?.length === 0 && <small>{words.didNotPlay}</small>}
      </h3>
      <ol className="plain-list">
        {seats.map(({ member, name, points, won }) => (
          <li key={member} data-won={won || undefined} data-you={member === you?.id || undefined}>
            <WholeName>{name}</WholeName>
            {won && <Icon name="crown" />}
            <b>{points}</b>
          </li>
        ))}
      </ol>
      {children}
    </li>
  );
}
