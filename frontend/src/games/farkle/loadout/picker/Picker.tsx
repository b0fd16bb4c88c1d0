import { useEffect, useRef, useState, type ReactNode } from "react";
import { explain } from "@/kit/server/refusals";
import type { CatalogueDie } from "@/protocol";
import { play } from "@/kit/sound";
import { Button, Dialog } from "@/kit/ui";
import { askBest, useCatalogue, type Game } from "../ask";
import { DiePicture } from "../cards/DiePicture";
import { Worth } from "../cards/Worth";
import { obstacleTo, PLAIN, priceOf, withDie, type Limits } from "../picks";
import { diceWords, dieName, loadoutInWords } from "../words";
import { afterHearing, afterPick, draftOf } from "./draft";
import { Shelf } from "./Shelf";
import "./picker.css";

interface PickerProps extends Limits {
  title?: ReactNode;
  /** The loadout, with "plain" in each free place. */
  dice: readonly string[];
  game?: Game;
  /** Told of every change, so that nothing is lost however the dialog closes. */
  onChange(dice: string[]): void;
  onClose(): void;
}

/** A dialog for picking a loadout, within a budget or from a collection. Mount it to open it. */
export function Picker({ title, dice: given, game, onChange, onClose, ...limits }: PickerProps) {
  const words = diceWords();
  const catalogue = useCatalogue();
  const [earlier, setDraft] = useState(draftOf(given));
  const draft = afterHearing(earlier, given);
  if (draft !== earlier) setDraft(draft);
  const { dice } = draft;
  const [problem, setProblem] = useState("");
  const [weighing, setWeighing] = useState(false);
  // The best six may be slow to come, and must not undo what was done meanwhile.
  const changes = useRef(0);
  useEffect(() => () => void changes.current++, []);

  function change(next: string[]) {
    changes.current++;
    setProblem("");
    if (next.join() === dice.join()) return;
    play("click");
    setDraft((now) => afterPick(now, next));
    onChange(next);
  }

  function take(die: CatalogueDie) {
    const obstacle = obstacleTo(die, dice, catalogue ?? [], limits);
    if (!obstacle) change(withDie(dice, dice.indexOf(PLAIN), die.id));
    else if (obstacle.why === "full") setProblem(words.full);
    else if (obstacle.why === "noneSpare") setProblem(words.noneSpare(dieName(die.id)));
    else setProblem(words.tooDear(dieName(die.id), obstacle.lacking));
  }

  function takeBest() {
    if (weighing) return;
    const asked = changes.current;
    // A `dice_budget` of 0 sets no limit to the answer.
    const rules = { ...game?.rules, dice_budget: limits.budget ?? 0 };
    setWeighing(true);
    askBest({ preset: game?.preset, rules, owned: limits.owned })
      .then((best) => asked === changes.current && change(best.dice))
      .catch((error) => setProblem(explain(error)))
      .finally(() => setWeighing(false));
  }

  const left =
    catalogue && limits.budget !== undefined ? limits.budget - priceOf(dice, catalogue) : undefined;
  return (
    <Dialog wide title={title ?? words.yours} onClose={onClose}>
      <div className="picker">
        <div className="picker-hand">
          <div className="picker-places">
            {dice.map((kind, place) => (
              <button
                key={place}
                type="button"
                aria-disabled={kind === PLAIN}
                aria-label={
                  kind === PLAIN
                    ? words.emptyPlace(place + 1)
                    : words.putBack(place + 1, dieName(kind))
                }
                title={dieName(kind)}
                onClick={() => change(withDie(dice, place, PLAIN))}
              >
                <DiePicture silent kind={kind} size="100%" />
              </button>
            ))}
          </div>
          <p className="sr-only" role="status">
            {loadoutInWords(dice)}
          </p>
          <Worth
            dice={dice}
            game={game}
            first={left === undefined ? undefined : [words.left, String(left)]}
          />
        </div>
        <div className="picker-shelves">
          <p className="small-print centred">{catalogue ? words.how : words.fetching}</p>
          {catalogue && <Shelf {...{ catalogue, dice, limits }} onTake={take} />}
        </div>
        <div className="picker-foot">
          <p role="alert" className="field-error">
            {problem}
          </p>
          <Button title={words.bestWhy} aria-disabled={weighing} onClick={takeBest}>
            {weighing ? words.thinking : words.best(dice.length)}
          </Button>
          <Button onClick={() => change(dice.map(() => PLAIN))}>{words.clear}</Button>
          <Button variant="brass" onClick={onClose}>
            {words.done}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
