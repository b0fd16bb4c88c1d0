import type { Sides } from "@/games/farkle/loadout";
import { JOKER } from "@/kit/scene/emblems/faces";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

// docs/programming/fair-dice.md in plain JS, since a plain-http address has no crypto.subtle.

export const PLAIN_SIDES: Sides = { weights: [1, 1, 1, 1, 1, 1] };

export function seedHash(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

export function diceKey(seed: string, entropy: readonly string[]): Uint8Array {
  return entropy.reduce<Uint8Array>(
    (key, text) => hmac(sha256, key, utf8ToBytes(text)),
    utf8ToBytes(seed),
  );
}

function* bytesOf(key: Uint8Array, index: number): Generator<number, never> {
  for (let block = 0; ; block++) yield* hmac(sha256, key, utf8ToBytes(`${index}:${block}`));
}

function faceFrom(bytes: Generator<number, never>, { weights, joker }: Sides): number {
  const total = weights.reduce((sum, weight) => sum + weight);
  let drawn: number, values: number;
  // Numbers beyond the last whole multiple of the weights' sum would favour the low faces.
  do {
    [drawn, values] = [0, 1];
    do [drawn, values] = [drawn * 256 + bytes.next().value, values * 256];
    while (values < total);
  } while (drawn >= values - (values % total));
  let below = 0;
  const side = weights.findIndex((weight) => drawn % total < (below += weight));
  return joker && !side ? JOKER : side + 1;
}

/** The faces of a game's throw number `index`, counted from 0: of so many plain dice, or of these. */
export function throwDice(key: Uint8Array, index: number, dice: number | Sides[]): number[] {
  const bytes = bytesOf(key, index);
  const hand = typeof dice === "number" ? Array<Sides>(dice).fill(PLAIN_SIDES) : dice;
  return hand.map((sides) => faceFrom(bytes, sides));
}

/** The numbers of a daily game's throws. Each turn, begun by a throw with no keep, has its own 1000. */
export function dailyNumbers(moves: readonly { type: string; keep?: number[] }[]): number[] {
  let number = -1;
  return moves
    .filter(({ type }) => type === "roll")
    .map(({ keep }) => (number = keep ? number + 1 : (Math.floor(number / 1000) + 1) * 1000));
}
