import { Fragment } from "react";
import {
  charmName,
  charmWords,
  countOf,
  dieName,
  diceWords,
  PickButton,
  useCharms,
} from "@/games/farkle/loadout";
import { canShow, facesIn, handIn, loadoutsIn, nameAt, type Draft } from "@/games/farkle/study";
import { faceName } from "@/kit/scene/emblems/faces";

interface FieldsProps {
  draft: Draft;
  set(change: Partial<Draft>): void;
}

/** Everyone's dice and charm, in a game of loaded dice. */
export function LoadoutFields({ draft, set }: FieldsProps) {
  const words = diceWords();
  const loadouts = loadoutsIn(draft);
  const catalogue = useCharms(Boolean(loadouts));
  return loadouts?.map((dice, place) => {
    const worn = draft.charms[place];
    const most = catalogue?.find(({ id }) => id === worn?.id)?.uses ?? 0;
    const wearing = (charm: typeof worn) =>
      loadouts.map((_, at) => (at === place ? charm : draft.charms[at]));

    function pick(picked: string[], id?: string) {
      const uses = catalogue?.find((charm) => charm.id === id)?.uses ?? 0;
      set({
        loadouts: loadouts!.map((each, at) => (at === place ? picked : each)),
        charms: id === worn?.id ? draft.charms : wearing(id ? { id, uses } : undefined),
      });
    }
    return (
      <Fragment key={place}>
        <PickButton
          label={place ? words.theirs(nameAt(place)) : words.yours}
          dice={dice}
          charm={worn?.id ?? ""}
          game={{ preset: draft.preset, rules: draft.rules }}
          onChange={pick}
        />
        {worn && most > 0 && (
          <label className="field">
            <span>{charmWords().usesOf(charmName(worn.id))}</span>
            <select
              value={worn.uses}
              onChange={({ target }) =>
                set({ charms: wearing({ ...worn, uses: Number(target.value) }) })
              }
            >
              {Array.from({ length: most + 1 }, (_, uses) => (
                <option key={uses}>{uses}</option>
              ))}
            </select>
          </label>
        )}
      </Fragment>
    );
  });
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
