import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

// The derivation in docs/fair-dice.md, in plain JS: a plain-http address has no crypto.subtle.

/** The four byte values from here on would favour the low faces. */
const FAIR_BYTES = 252;

export function seedHash(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

export function diceKey(seed: string, entropy: readonly string[]): Uint8Array {
  return entropy.reduce<Uint8Array>(
    (key, text) => hmac(sha256, key, utf8ToBytes(text)),
    utf8ToBytes(seed),
  );
}

/** The faces of a game's throw number `index`, counted from 0. */
export function throwDice(key: Uint8Array, index: number, count: number): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    for (const byte of hmac(sha256, key, utf8ToBytes(`${index}:${block}`)))
      if (byte < FAIR_BYTES) faces.push((byte % 6) + 1);
  }
  return faces.slice(0, count);
}
