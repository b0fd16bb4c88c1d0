import { useEffect, useRef, useState, type ReactNode } from "react";
import { explain } from "@/kit/server/refusals";
import type { CatalogueCharm, CatalogueDie } from "@/protocol";
import { play } from "@/kit/sound";
import { Button, Dialog } from "@/kit/ui";
import { CharmPicture } from "../../charms/CharmPicture";
import { CharmShelf } from "../../charms/CharmShelf";
import { charmName, charmWords } from "../../charms/words";
import { askBest, useCatalogue, useCharms, type Game } from "../ask";
import { DiePicture } from "../cards/DiePicture";
import { Worth } from "../cards/Worth";
import { OwnShelf } from "../own/lazily";
import { obstacleTo, PLAIN, priceOf, withDie, type Limits } from "../picks";
import { diceWords, dieName, loadoutInWords } from "../words";
import { afterHearing, afterPick, draftOf } from "./draft";
import { Shelf } from "./Shelf";
import "./picker.css";

interface PickerProps extends Limits {
  title?: ReactNode;
  /** The loadout, with "plain" in each free place. */
  dice: readonly string[];
  charm?: string;
  /** Which charms may be worn. By default none. */
  charms?: "any" | readonly string[];
  /** The player's own dice may be picked too. */
  ownDice?: boolean;
  game?: Game;
  /** Told of every change, so that nothing is lost however the dialog closes. */
  onChange(dice: string[], charm?: string): void;
  onClose(): void;
}

/** A dialog for picking a loadout, within a budget or from a collection. Mount it to open it. */
export function Picker(props: PickerProps) {
  const { title, charms = [], ownDice, game, budget, owned, onChange, onClose } = props;
  // In the draft, the charm is one more place after the dice.
  const given = [...props.dice, props.charm ?? ""];
  const words = diceWords();
  const catalogue = useCatalogue();
  const [earlier, setDraft] = useState(draftOf(given));
  const draft = afterHearing(earlier, given);
  if (draft !== earlier) setDraft(draft);
  const [dice, charm] = [draft.dice.slice(0, -1), draft.dice.at(-1)];
  const offered = (useCharms() ?? []).filter(({ id }) => charms === "any" || charms.includes(id));
  const charmPrice = offered.find(({ id }) => id === charm)?.price ?? 0;
  const limits = { owned, budget: budget === undefined ? undefined : budget - charmPrice };
  const left =
    catalogue && limits.budget !== undefined ? limits.budget - priceOf(dice, catalogue) : undefined;
  const forACharm = left === undefined ? undefined : left + charmPrice;
  const [problem, setProblem] = useState("");
  const [weighing, setWeighing] = useState(false);
  // The best six may be slow to come, and must not undo what was done meanwhile.
  const changes = useRef(0);
  useEffect(() => () => void changes.current++, []);

  function change(next: string[], worn = charm ?? "") {
    changes.current++;
    setProblem("");
    if (next.join() === dice.join() && worn === charm) return;
    play("click");
    setDraft((now) => afterPick(now, [...next, worn]));
    onChange(next, worn || undefined);
  }

  function take(die: CatalogueDie) {
    const obstacle = obstacleTo(die, dice, catalogue ?? [], limits);
    if (!obstacle) change(withDie(dice, dice.indexOf(PLAIN), die.id));
    else if (obstacle.why === "full") setProblem(words.full);
    else if (obstacle.why === "noneSpare") setProblem(words.noneSpare(dieName(die.id)));
    else setProblem(words.tooDear(dieName(die.id), obstacle.lacking));
  }

  function wear({ id, price }: CatalogueCharm) {
    const lacking = price - (forACharm ?? Infinity);
    if (lacking > 0) setProblem(words.tooDear(charmName(id), lacking));
    else change(dice, id === charm ? "" : id);
  }

  function takeBest() {
    if (weighing) return;
    const asked = changes.current;
    // With a `dice_budget` of 0, only `limits` restricts the answer.
    const rules = { ...game?.rules, dice_budget: 0 };
    setWeighing(true);
    askBest({ preset: game?.preset, rules, ...limits })
      .then((best) => asked === changes.current && change(best.dice))
      .catch((error) => setProblem(explain(error)))
      .finally(() => setWeighing(false));
  }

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
            {offered.length > 0 && (
              <button
                type="button"
                aria-disabled={false}
                aria-label={charm ? charmWords().takeOff(charmName(charm)) : charmWords().title}
                title={charm ? charmName(charm) : charmWords().title}
                onClick={() =>
                  charm
                    ? change(dice, "")
                    : document.getElementById("charm-shelf")?.scrollIntoView()
                }
              >
                {charm ? (
                  <CharmPicture id={charm} size="100%" />
                ) : (
                  <span className="picker-no-charm">+</span>
                )}
              </button>
            )}
          </div>
          <p className="sr-only" role="status">
            {loadoutInWords(dice)}
          </p>
          <Worth
            dice={dice}
            game={game}
            besideCharm={offered.length > 0}
            first={left === undefined ? undefined : [words.left, String(left)]}
          />
        </div>
        <div className="picker-shelves">
          <p className="small-print centred">{catalogue ? words.how : words.fetching}</p>
          {ownDice && <OwnShelf dice={dice} onTake={take} />}
          {catalogue && <Shelf {...{ catalogue, dice, limits }} onTake={take} />}
          {offered.length > 0 && (
            <CharmShelf charms={offered} worn={charm} most={forACharm} onTap={wear} />
          )}
        </div>
        <div className="picker-foot">
          <p role="alert" className="field-error">
            {problem}
          </p>
          {(owned || budget !== undefined) && (
            <Button title={words.bestWhy} aria-disabled={weighing} onClick={takeBest}>
              {weighing ? words.thinking : words.best(dice.length)}
            </Button>
          )}
          <Button onClick={() => change(dice.map(() => PLAIN))}>{words.clear}</Button>
          <Button variant="brass" onClick={onClose}>
            {words.done}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
