import { useEffect, useRef } from "react";
import { linesUnder, lineName, isWorthPoints, worthOf, type CardRow } from "../../rules/cardRows";
import { t } from "@/kit/i18n";
import type { CardLine } from "@/protocol";
import { DiceRow } from "@/kit/scene";
import { Button, Icon } from "@/kit/ui";
import { editorWords } from "../words";

interface CardProps {
  rows: CardRow[];
  /** The server has yet to answer for the latest edit. */
  stale: boolean;
  onChoose(line: CardLine): void;
  onAdd(): void;
}

/** The scoring card, each line of it a button. */
export function EditableCard({ rows, stale, onChoose, onAdd }: CardProps) {
  const words = editorWords();
  const add = useRef<HTMLButtonElement>(null);
  // A line that is taken away takes the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) add.current?.focus({ preventScroll: true });
  }, [rows]);
  return (
    <fieldset className="stack" aria-busy={stale}>
      <legend className="ruled-heading">{t.game.card.scoring}</legend>
      <p className="small-print">{words.tapLine}</p>
      <ul className="plain-list card-lines">
        {rows.filter(isWorthPoints).map((row) => (
          <li key={row.name + row.dice.join("")}>
            <LineButton line={row} onChoose={onChoose} />
            {linesUnder(row).length > 0 && (
              <div className="line-exceptions">
                {linesUnder(row).map((line) => (
                  <LineButton key={line.dice.join("")} line={line} onChoose={onChoose} />
                ))}
              </div>
            )}
          </li>
        ))}
      </ul>
      {rows.some((row) =>
        [row, ...row.exceptions].some((line) => line.split_pays ?? line.splits),
      ) && <p className="small-print">{words.splitPays}</p>}
      <Button ref={add} icon="plus" onClick={onAdd}>
        {words.addLine}
      </Button>
    </fieldset>
  );
}

export function LineButton({ line, onChoose }: { line: CardLine } & Pick<CardProps, "onChoose">) {
  return (
    <button type="button" className="line-button" onClick={() => onChoose(line)}>
      <span>
        <DiceRow dice={line.dice} /> <small>{lineName(line)}</small>
      </span>{" "}
      <b>{worthOf(line)}</b>
      <Icon name="quill" />
    </button>
  );
}
