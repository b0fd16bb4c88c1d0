import { countOf, dieName, diceWords, PickButton } from "@/games/farkle/loadout";
import { canShow, facesIn, handIn, loadoutsIn, nameAt, type Draft } from "@/games/farkle/study";
import { faceName } from "@/kit/scene/emblems/faces";

interface FieldsProps {
  draft: Draft;
  set(change: Partial<Draft>): void;
}

/** Everyone's dice, in a game of loaded ones. */
export function LoadoutFields({ draft, set }: FieldsProps) {
  const words = diceWords();
  const loadouts = loadoutsIn(draft);
  return loadouts?.map((dice, place) => (
    <PickButton
      key={place}
      label={place ? words.theirs(nameAt(place)) : words.yours}
      dice={dice}
      game={{ preset: draft.preset, rules: draft.rules }}
      onChange={(picked) =>
        set({ loadouts: loadouts.map((each, at) => (at === place ? picked : each)) })
      }
    />
  ));
}

/** Which die shows each face, or is left to throw. It matters only where the dice differ. */
export function HandFields({ draft, set }: FieldsProps) {
  const words = diceWords().practice;
  const [mine = []] = loadoutsIn(draft) ?? [];
  const [hand, faces] = [handIn(draft), facesIn(draft.dice)];
  if (!hand || new Set(mine).size < 2) return null;

  /** If all of that kind are in hand already, the last of them changes places with this die. */
  function choose(held: string[], place: number, kind: string) {
    const isSpare = countOf(kind, held) < countOf(kind, mine);
    const other = isSpare ? -1 : held.lastIndexOf(kind);
    set({
      kinds: held.map((each, at) => (at === place ? kind : at === other ? held[place]! : each)),
    });
  }
  return (
    <div className="position-fields">
      {hand.map((held, place) => (
        <label key={place} className="field">
          <span>
            {faces.length ? words.shows(place + 1, faceName(faces[place]!)) : words.left(place + 1)}
          </span>
          <select value={held} onChange={({ target }) => choose(hand, place, target.value)}>
            {[...new Set(mine)]
              .filter((kind) => kind === held || canShow(kind, faces[place]))
              .map((kind) => (
                <option key={kind} value={kind}>
                  {dieName(kind)}
                </option>
              ))}
          </select>
        </label>
      ))}
    </div>
  );
}
