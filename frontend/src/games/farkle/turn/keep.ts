import { t } from "@/kit/i18n";
import { JOKER } from "@/kit/scene/emblems/faces";
import type { OptionState, TurnState } from "@/protocol";

/** What the dice that a player has lifted amount to. The server's options are the only judge. */
export type Verdict =
  | { kind: "empty" }
  | { kind: "legal"; option: OptionState; hot: boolean }
  | { kind: "incomplete"; missing: number[] }
  | { kind: "idle"; faces: number[] };

/** `dice` less one of each of `taken`. */
function without(dice: readonly number[], taken: readonly number[]): number[] {
  const left = [...dice];
  for (const face of taken) if (left.includes(face)) left.splice(left.indexOf(face), 1);
  return left;
}

export function facesAt(dice: readonly number[], places: readonly number[]): number[] {
  return dice.filter((_, place) => places.includes(place)).sort();
}

/** The kinds of the loaded dice at these places, in the order of `facesAt`. */
export function kindsAt(
  dice: readonly number[],
  kinds: readonly string[],
  places: readonly number[],
): string[] {
  return [...places].sort((a, b) => dice[a]! - dice[b]! || a - b).map((place) => kinds[place]!);
}

/** Where these faces lie. Of equal dice, those at `preferred` places are taken first. */
export function placesOf(
  dice: readonly number[],
  faces: readonly number[],
  preferred: readonly number[] = [],
): number[] {
  const order = [...new Set([...preferred, ...dice.keys()])];
  const places: number[] = [];
  for (const face of faces) {
    const place = order.find((each) => dice[each] === face && !places.includes(each));
    if (place !== undefined) places.push(place);
  }
  return places.sort();
}

/** The face that the joker at this place stands for, if the lifted dice are a keep. */
export function stoodFor({ dice, options }: TurnState, lifted: readonly number[], place: number) {
  const verdict = judge({ dice, options }, facesAt(dice, lifted));
  const jokers = [...lifted].sort().filter((each) => dice[each] === JOKER);
  return verdict.kind === "legal" ? verdict.option.jokers?.[jokers.indexOf(place)] : undefined;
}

export function jokersAs({ jokers }: { jokers?: readonly number[] }): string {
  return jokers ? t.game.hint.jokers(jokers.join(", "), jokers.length) : "";
}

/** The keep worth most, and of those the one with most dice. */
export function richest(options: readonly OptionState[]): OptionState | undefined {
  return [...options].sort((a, b) => b.points - a.points || b.keep.length - a.keep.length)[0];
}

/** A keep of only some of these dice that is worth more, as four 1s beat three pairs in Zilch. */
export function richerPart({ options }: TurnState, { keep, points }: OptionState) {
  return richest(
    options.filter((part) => part.points > points && !without(part.keep, keep).length),
  );
}

/** A lone scoring die leaves nothing to choose, and five dice little, so these come already lifted. */
export function comesLifted(turn: TurnState, diceCount: number): boolean {
  return turn.dice.length > 0 && (diceCount === 5 || scoringPlaces(turn).length === 1);
}

/** The places of the dice that belong to some legal keep. */
export function scoringPlaces({ dice, options }: TurnState): number[] {
  const scoring = new Set(options.flatMap((option) => option.keep));
  return [...dice.keys()].filter((place) => scoring.has(dice[place]!));
}

export function judge(
  { dice, options }: Pick<TurnState, "dice" | "options">,
  faces: readonly number[],
): Verdict {
  if (!faces.length) return { kind: "empty" };
  const fewest = (lists: number[][]) => lists.sort((a, b) => a.length - b.length)[0];
  const around = options.filter(({ keep }) => !without(faces, keep).length);
  const option = around.find(({ keep }) => keep.length === faces.length);
  if (option) return { kind: "legal", option, hot: faces.length === dice.length };
  const missing = fewest(around.map(({ keep }) => without(keep, faces)));
  if (missing) return { kind: "incomplete", missing };
  return {
    kind: "idle",
    faces: fewest(options.map(({ keep }) => without(faces, keep))) ?? [...faces],
  };
}
