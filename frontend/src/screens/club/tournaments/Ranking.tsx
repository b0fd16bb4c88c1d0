import { tournamentWords } from "@/features/tournaments/words";
import type { TournamentStanding } from "@/protocol";
import { useClub } from "../club";
import type { TournamentProps } from "./tournament";
import { WholeName } from "../members/WholeName";

/** The standings, or some `rows` of them, above the rule that they go by. */
export function Ranking({ tournament, rows }: TournamentProps & { rows?: TournamentStanding[] }) {
  const { you } = useClub();
  const { standings, rank_by } = tournament;
  const words = tournamentWords().standings;
  const figures =
    rank_by === "wins" ? (["wins", "points"] as const) : (["points", "wins"] as const);
  const hasFinal = standings.some(({ final_points }) => final_points !== undefined);
  return (
    <>
      <table className="ranking">
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">{words.place}</span>
            </th>
            <th scope="col">{words.name}</th>
            {hasFinal && <th scope="col">{words.final}</th>}
            {figures.map((figure) => (
              <th key={figure} scope="col">
                {words[figure]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(rows ?? standings).map((row) => (
            <tr key={row.member} data-you={row.member === you?.id || undefined}>
              <td>{row.place}</td>
              <th scope="row">
                <WholeName>{row.name}</WholeName>
                {row.left && <small>{` (${words.left})`}</small>}
              </th>
              {hasFinal && <td>{row.final_points}</td>}
              {figures.map((figure) => (
                <td key={figure}>{row[figure]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small-print ranking-rule">
        {`${hasFinal ? words.finalists : ""} ${words.rule[rank_by]}`.trim()}
      </p>
    </>
  );
}
