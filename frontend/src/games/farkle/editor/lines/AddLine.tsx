import { useState } from "react";
import { isWorthPoints, type CardRow } from "../../rules/cardRows";
import type { CardLine } from "@/protocol";
import { DiceRow, DieFace } from "@/kit/scene";
import { FACES } from "@/kit/net/state";
import { Button, Dialog, IconButton } from "@/kit/ui";
import { editorWords } from "../words";
import { LineButton } from "./EditableCard";

interface AddLineProps {
  rows: CardRow[];
  mostDice: number;
  onChoose(line: CardLine): void;
  onClose(): void;
}

/** Chooses a line that is off, or any dice at all. Its worth is asked next. */
export function AddLine({ rows, mostDice, onChoose, onClose }: AddLineProps) {
  const [dice, setDice] = useState<number[]>([]);
  const words = editorWords();

  function chooseDice() {
    const faces = [...dice].sort();
    const lines = rows.flatMap((row) => (row.any_faces ? row.exceptions : row));
    const known = lines.find((line) => line.dice.join() === faces.join());
    onChoose(known ?? { name: "own", dice: faces, worth: 0, rule: "lines" });
  }

  return (
    <Dialog title={words.addLine} onClose={onClose}>
      <div className="stack">
        <ul className="plain-list card-lines">
          {rows
            .filter((row) => !isWorthPoints(row))
            .map((row) => (
              <li key={row.name + row.dice.join("")}>
                <LineButton line={row} onChoose={onChoose} />
              </li>
            ))}
        </ul>
        <fieldset className="stack">
          <legend>{words.ownDice}</legend>
          <div className="face-keys">
            {FACES.map((face) => (
              <Button
                key={face}
                aria-disabled={dice.length === mostDice}
                onClick={() => setDice([...dice, face].slice(0, mostDice))}
              >
                <DieFace face={face} />
              </Button>
            ))}
          </div>
          <div className="rule-row">
            <p className="line-shown" role="status">
              {dice.length > 0 && <DiceRow dice={dice} />}
              <span className="sr-only">{dice.join(", ")}</span>
            </p>
            <IconButton
              icon="back"
              label={words.lessDice}
              onClick={() => setDice(dice.slice(0, -1))}
            />
          </div>
          <Button variant="brass" disabled={dice.length === 0} onClick={chooseDice}>
            {words.giveWorth}
          </Button>
        </fieldset>
      </div>
    </Dialog>
  );
}
