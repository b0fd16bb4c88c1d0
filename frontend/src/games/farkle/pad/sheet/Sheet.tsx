import { createPortal } from "react-dom";
import { t } from "@/kit/i18n";
import type { FarkleState, ScoreSheet, SheetColumn, SheetEntry } from "@/protocol";
import { Crest } from "@/kit/scene";
import { Button, Icon, Name, type IconName } from "@/kit/ui";
import { awayWords, bookWords } from "../words";
import "./sheet.css";

const MARKS = { total: "quill", faces: "die", house: "bot" } satisfies Record<string, IconName>;
type Mark = keyof typeof MARKS;

/** With more players than this, the paper is turned on its side. */
const MOST_UPRIGHT = 7;

function markOf({ typed, house }: SheetEntry): Mark | undefined {
  return typed ?? (house ? "house" : undefined);
}

function Written({ entry, onMend }: { entry: SheetEntry; onMend?(): void }) {
  const words = bookWords().sheet;
  const { kind, points, total } = entry;
  const mark = markOf(entry);
  const change = points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "";
  const written = (
    <>
      <small>
        {mark && <Icon name={MARKS[mark]} />}
        <span>{kind === "bank" ? change : `${words.kinds[kind]} ${change}`.trim()}</span>
      </small>
      {entry.mended && <small className="sheet-note">{` ${awayWords().mend.mended}`}</small>}
      <span className="sr-only">{`${mark ? `, ${words.marks[mark]}` : ""}. ${words.total} `}</span>
      <b>{total}</b>
    </>
  );
  return (
    <p data-kind={kind}>
      {onMend ? (
        <button type="button" className="sheet-turn" aria-haspopup="dialog" onClick={onMend}>
          {written}
        </button>
      ) : (
        written
      )}
    </p>
  );
}

interface GridProps {
  sheet: ScoreSheet;
  winners: readonly string[];
  /** Where the sheet stands in for the table, it shows the crests and whose turn it is. */
  table?: FarkleState;
  /** What tapping this column's total does, where the total can be corrected. */
  correcting?(column: SheetColumn): (() => void) | undefined;
  /** Likewise, for a turn. */
  mending?(entry: SheetEntry): (() => void) | undefined;
}

export function Grid({ sheet, winners, table, correcting, mending }: GridProps) {
  const { columns, rounds } = sheet;
  const words = bookWords().sheet;
  const crestOf = (id: string) => {
    const seat = table?.players.find((each) => each.id === id);
    return seat && <Crest crest={seat.crest} bot={seat.bot} />;
  };
  return (
    <table className="sheet">
      <thead>
        <tr>
          <th scope="col">
            <span className="sr-only">{words.round}</span>
          </th>
          {columns.map(({ seat, name, left }) => (
            <th
              key={seat}
              scope="col"
              aria-current={table?.waiting_for.includes(seat) || undefined}
            >
              {crestOf(seat)}
              {winners.includes(seat) && <Icon name="crown" />}
              <Name>{name}</Name>
              {left && <small className="sheet-note">{` ${awayWords().wentHome}`}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ number, entries }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            {columns.map(({ seat }) => (
              <td key={seat}>
                {entries.map(
                  (entry, place) =>
                    entry.seat === seat && (
                      <Written key={place} entry={entry} onMend={mending?.(entry)} />
                    ),
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">
            <span aria-hidden="true">=</span>
            <span className="sr-only">{words.total}</span>
          </th>
          {columns.map((column) => {
            const correct = correcting?.(column);
            const label = `${column.total}. ${words.correct(column.name)}`;
            return (
              <td key={column.seat}>
                {correct ? (
                  <Button aria-label={label} onClick={correct}>
                    {column.total}
                  </Button>
                ) : (
                  column.total
                )}
              </td>
            );
          })}
        </tr>
      </tfoot>
    </table>
  );
}

function Legend({ sheet }: { sheet: ScoreSheet }) {
  const marks = new Set(
    sheet.rounds.flatMap(({ entries }) => entries.flatMap((e) => markOf(e) ?? [])),
  );
  return (
    <p className="small-print sheet-legend">
      {[...marks].map((mark) => (
        <span key={mark}>
          <Icon name={MARKS[mark]} />
          <span>{bookWords().sheet.marks[mark]}</span>
        </span>
      ))}
    </p>
  );
}

/** Every turn by round. While it is on the page, it is all that a printer gets. */
export function Sheet({ heading, ...grid }: GridProps & { heading: string }) {
  const { sheet, winners } = grid;
  const paper = (
    <div className="sheet-paper" data-wide={sheet.columns.length > MOST_UPRIGHT || undefined}>
      <h1>{`${t.app.tavern} · ${t.variants.sheet}`}</h1>
      <p>{heading}</p>
      <Grid sheet={sheet} winners={winners} />
      <Legend sheet={sheet} />
    </div>
  );
  return (
    <>
      <div className="sheet-window" tabIndex={0} role="group" aria-label={heading}>
        <Grid {...grid} />
      </div>
      {!sheet.rounds.length && <p className="soft">{bookWords().sheet.empty}</p>}
      <Legend sheet={sheet} />
      {createPortal(paper, document.body)}
    </>
  );
}

export function PrintButton() {
  return (
    <Button icon="scroll" onClick={() => window.print()}>
      {bookWords().sheet.print}
    </Button>
  );
}
