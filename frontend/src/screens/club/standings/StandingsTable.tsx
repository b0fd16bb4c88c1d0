import { useClub } from "../club";
import { MemberName } from "../members/MemberName";
import { clubWords } from "@/features/clubs/words";
import { formatFigure, type Figure, type Placed } from "./figures";
import "./standings.css";

interface StandingsTableProps {
  rows: Placed[];
  figures: Figure[];
  sorted?: Figure;
  /** A television has neither. */
  onSort?(figure: Figure): void;
  onOpen?(member: string): void;
}

/** A narrow table has no columns for these, and writes them under the name. */
const FINER: Figure[] = ["points", "best_turn", "farkle_rate", "accuracy"];

export function StandingsTable({ rows, figures, sorted, onSort, onOpen }: StandingsTableProps) {
  const { view } = useClub();
  const words = clubWords();
  const kind = (figure: Figure) => (FINER.includes(figure) ? "standings-finer" : undefined);
  const order = sorted === "farkle_rate" ? "ascending" : "descending";
  return (
    <div className="club-standings">
      <table aria-label={words.leaves.standings}>
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">{words.standings.place}</span>
            </th>
            <th scope="col">{words.standings.name}</th>
            {figures.map((figure) => (
              <th
                key={figure}
                scope="col"
                className={kind(figure)}
                aria-sort={figure === sorted ? order : undefined}
              >
                {onSort ? (
                  <button type="button" onClick={() => onSort(figure)}>
                    {words.figures[figure]}
                  </button>
                ) : (
                  words.figures[figure]
                )}
              </th>
            ))}
          </tr>
        </thead>
        {rows.map((row) => {
          const finer = FINER.filter((figure) => row[figure] !== undefined);
          return (
            <tbody key={row.id} aria-current={(onOpen && row.id === view.you) || undefined}>
              <tr>
                <td>{row.place}</td>
                <th scope="row">
                  {onOpen ? (
                    <button type="button" onClick={() => onOpen(row.id)}>
                      <MemberName {...row} />
                    </button>
                  ) : (
                    <MemberName {...row} />
                  )}
                </th>
                {figures.map((figure) => (
                  <td key={figure} className={kind(figure)}>
                    {formatFigure(figure, row[figure])}
                  </td>
                ))}
              </tr>
              {finer.length > 0 && (
                <tr className="standings-under">
                  <td />
                  <td colSpan={1 + figures.filter((figure) => !kind(figure)).length}>
                    {finer
                      .map(
                        (figure) => `${words.figures[figure]} ${formatFigure(figure, row[figure])}`,
                      )
                      .join(" · ")}
                  </td>
                </tr>
              )}
            </tbody>
          );
        })}
      </table>
    </div>
  );
}
