// The twin of farkle/rules/typed_scores.py. tests/fixtures/typed-scores.json holds the two equal.

const MOST_DIGITS = 9;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
// One kind of mark parts the thousands. India also parts the digits before them in twos.
const SCORE =
  /^(?:\+|([-\u2010-\u2013\u2212]))? ?(\d+|[1-9]\d{0,2}([ .,'\u2019\u060c\u066c])(?:\d{2,3}\3)*\d{3})$/;

/** Reads "1850", "1,850", "1.850" and "1 850", in any script's digits. Else undefined. */
export function readScore(typed: string): number | undefined {
  const text = typed.normalize("NFKC").replace(DIRECTION_MARKS, "").trim().replace(/\s+/g, " ");
  const found = SCORE.exec(text.replace(/\p{Nd}/gu, asciiDigit));
  const digits = found?.[2]!.replace(/\D/g, "");
  if (!digits || digits.length > MOST_DIGITS) return undefined;
  return Number(digits) * (found![1] ? -1 : 1) || 0;
}

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** A score that is being typed, with its minus added or taken away. */
export function otherSign(typed: string): string {
  return typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
}
