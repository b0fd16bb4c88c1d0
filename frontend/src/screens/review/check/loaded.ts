import type { GameRecord, RecordedMove } from "@/protocol";
import { ownDie, type Sides } from "@/games/farkle/loadout";
import { PLAIN_SIDES } from "./dice";

const PLAIN = "plain";
const HEAVIEST = 1_000_000;

export function sidesOf({ weights = {}, jokers }: GameRecord, kind: string): Sides | undefined {
  const joker = jokers?.includes(kind);
  if (Object.hasOwn(weights, kind)) return { weights: weights[kind]!, joker };
  return kind === PLAIN ? PLAIN_SIDES : undefined;
}

export function areAlike(one?: Sides, other?: Sides): boolean {
  return one?.weights.join() === other?.weights.join() && !one?.joker === !other?.joker;
}

/** Whether an own die was thrown with the weights that the table was shown. */
export function isAsDefined(record: GameRecord, kind: string): boolean {
  const inShares = (sides?: Sides) => {
    const total = sides?.weights.reduce((sum, weight) => sum + weight, 0) ?? 0;
    return sides && { ...sides, weights: sides.weights.map((each) => +(each / total).toFixed(9)) };
  };
  return areAlike(inShares(ownDie(kind)), inShares(sidesOf(record, kind)));
}

/** Of each die that a move threw. */
export function sidesThrown(record: GameRecord, { dice = [], kinds }: RecordedMove): Sides[] {
  return dice.map((_, place) => sidesOf(record, kinds?.[place] ?? PLAIN) ?? PLAIN_SIDES);
}

function canBeThrown(weights: readonly number[] = []): boolean {
  const inRange = weights.every((each) => Number.isInteger(each) && each >= 0 && each <= HEAVIEST);
  return weights.length === 6 && inRange && weights.some(Boolean);
}

/** The first kind of die whose weights the record lacks, or could not have used. */
export function kindWithBadWeights(record: GameRecord): string | undefined {
  if (!areAlike(sidesOf(record, PLAIN), PLAIN_SIDES)) return PLAIN;
  const kinds = record.players.flatMap(({ loadout = [] }) => loadout);
  return kinds.find((kind) => !canBeThrown(sidesOf(record, kind)?.weights));
}

/** The number of the first move that throws dice which its seat did not have in hand. */
export function moveWithWrongDice(record: GameRecord): number | undefined {
  const loadouts = new Map(record.players.map(({ id, loadout }) => [id, loadout]));
  const lastThrown = new Map<string, string[]>();
  const allPlain = Array<string>(record.rules.dice).fill(PLAIN);

  function follows({ seat, dice = [], kinds, places }: RecordedMove): boolean {
    // Opening dice are plain, and come before any other.
    if (!kinds) return dice.length === 1 && !lastThrown.size;
    const [loadout, last] = [loadouts.get(seat) ?? allPlain, lastThrown.get(seat) ?? []];
    lastThrown.set(seat, kinds);
    const left = last.filter((_, place) => !places?.includes(place));
    // Without a keep, a turn begins or is taken over, or a last die that missed gets another try.
    const hands = places
      ? [left.length ? left : loadout]
      : [loadout.slice(0, dice.length), last.length === 1 ? last : []];
    return kinds.length === dice.length && hands.some((hand) => hand.join() === kinds.join());
  }

  /** A charm throws again some of the dice on the table, or all of them. */
  function liesOnTheTable({ seat, kinds = [], dice = [], places }: RecordedMove): boolean {
    const last = lastThrown.get(seat) ?? [];
    const hand = last.filter((_, place) => places?.includes(place) ?? true);
    return kinds.length === dice.length && hand.join() === kinds.join();
  }

  for (const [place, move] of record.moves.entries()) {
    if (move.type === "sit") loadouts.set(move.seat, move.player?.loadout);
    if (move.type === "roll" && !follows(move)) return place + 1;
    if (move.type === "charm" && move.dice && !liesOnTheTable(move)) return place + 1;
  }
  return undefined;
}
