import type { ReactNode } from "react";
import { tournamentWords } from "@/features/tournaments/words";
import type { TournamentTable } from "@/protocol";
import { Icon, Name } from "@/kit/ui";
import { useClub } from "../club";
import { useNames, type TournamentProps } from "./tournament";

interface TableCardProps extends TournamentProps {
  table: TournamentTable;
  children?: ReactNode;
}

/** Who sits at a table, in the order of play, with their scores as they stand. */
export function TableCard({ tournament, table, children }: TableCardProps) {
  const { view, you } = useClub();
  const nameOf = useNames(tournament);
  const words = tournamentWords();
  const live = view.at_tables.find(({ room, playing }) => room === table.room && playing);
  function scoreOf(member: string): { points?: number; won?: boolean } | undefined {
    if (table.scores) return table.scores.find((each) => each.member === member);
    return live && { points: live.scores[live.players.indexOf(nameOf(member))] };
  }
  return (
    <li className="table-card" data-done={table.scores && ""}>
      <h3>
        <span>{words.table(table.number)}</span>
        {table.scores?.length === 0 && <small>{words.didNotPlay}</small>}
      </h3>
      <ol className="plain-list">
        {table.members.map((member) => (
          <li
            key={member}
            data-won={scoreOf(member)?.won || undefined}
            data-you={member === you?.id || undefined}
          >
            <Name>{nameOf(member)}</Name>
            {scoreOf(member)?.won && <Icon name="crown" />}
            <b>{scoreOf(member)?.points}</b>
          </li>
        ))}
      </ol>
      {children}
    </li>
  );
}
