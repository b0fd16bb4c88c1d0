import { Fragment } from "react";
import { t } from "@/kit/i18n";
import type { CardLine } from "@/protocol";
import { DiceRow } from "@/kit/scene";
import { cardRows, linesUnder, lineName, isWorthPoints, worthOf } from "./cardRows";
import "./card.css";

/** What scores, drawn with dice. It belongs on parchment. */
export function ScoringCard({ card }: { card: CardLine[] }) {
  const rows = cardRows(card).filter(isWorthPoints);
  return (
    <table className="scoring-card">
      <caption>{t.game.card.scoring}</caption>
      <tbody>
        {rows.map((row) => (
          <Fragment key={row.name + row.dice.join("")}>
            <tr>
              <th scope="row">
                {!row.replaced && <DiceRow dice={row.dice} />} <small>{lineName(row)}</small>
              </th>
              <td>{worthOf(row)}</td>
            </tr>
            {linesUnder(row).length > 0 && (
              <tr className="card-exceptions">
                <td colSpan={2}>
                  <ul className="plain-list">
                    {linesUnder(row).map((line) => (
                      <li key={line.dice.join("")}>
                        <DiceRow dice={line.dice} /> <span>{worthOf(line)}</span>
                      </li>
                    ))}
                  </ul>
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
