import { countOf } from "./picks";

/** Dice as values of one parameter: "3*crown" is three. A name may hold any separator. */
export function diceToQuery(name: string, dice: readonly string[]): [string, string][] {
  return [...new Set(dice)].map((kind) => [name, `${countOf(kind, dice)}*${kind}`]);
}

export function diceInQuery(given: URLSearchParams, name: string): string[] {
  return given.getAll(name).flatMap((value) => {
    const [, count = "1", kind] = /^(?:([1-6])\*)?(.+)$/.exec(value.trim()) ?? [];
    return kind ? Array<string>(Number(count)).fill(kind) : [];
  });
}
