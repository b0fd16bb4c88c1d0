import type { GameRecord, RecordedMove } from "@/protocol";
import { PLAIN_WEIGHTS } from "./dice";

const PLAIN = "plain";

export function weightsOf(record: GameRecord, kind: string): readonly number[] | undefined {
  const { weights = {} } = record;
  if (Object.hasOwn(weights, kind)) return weights[kind];
  return kind === PLAIN ? PLAIN_WEIGHTS : undefined;
}

/** The weights of each die that a roll threw. */
export function weightsThrown(record: GameRecord, { dice = [], kinds }: RecordedMove) {
  return dice.map((_, place) => weightsOf(record, kinds?.[place] ?? PLAIN) ?? PLAIN_WEIGHTS);
}

/** One byte decides a die, so its weights add up to no more than a byte has values. */
function canBeThrown(weights: readonly number[] = []): boolean {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const whole = weights.every((weight) => Number.isInteger(weight) && weight >= 0);
  return weights.length === 6 && whole && total > 0 && total <= 256;
}

/** The first kind of die whose weights the record lacks, or could not have used. */
export function kindWithBadWeights(record: GameRecord): string | undefined {
  if (weightsOf(record, PLAIN)?.join() !== PLAIN_WEIGHTS.join()) return PLAIN;
  const kinds = record.players.flatMap(({ loadout = [] }) => loadout);
  return kinds.find((kind) => !canBeThrown(weightsOf(record, kind)));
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

  for (const [place, move] of record.moves.entries()) {
    if (move.type === "sit") loadouts.set(move.seat, move.player?.loadout);
    if (move.type === "roll" && !follows(move)) return place + 1;
  }
  return undefined;
}
