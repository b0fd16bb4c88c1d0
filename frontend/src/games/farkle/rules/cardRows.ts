import { t } from "@/kit/i18n";
import type { CardLine } from "@/protocol";
import { FACES } from "@/kit/net/state";

/** A line as it is printed: the house's own worths for some of its faces stand under it. */
export interface CardRow extends CardLine {
  exceptions: CardLine[];
  /** The exceptions cover all faces, so the row's own worth never applies. */
  replaced: boolean;
}

/** How many there are of each face, whichever the faces: 333366 and 115555 are both "24". */
function shapeOf(dice: number[]): string {
  const counts = FACES.map((face) => dice.filter((die) => die === face).length);
  return counts.filter(Boolean).sort().join("");
}

/** All the dice that an example stands for, each in rising order: for 4444, 1111 to 6666. */
export function alike(example: number[]): number[][] {
  let throws: number[][] = [[]];
  while (throws[0]!.length < example.length) {
    throws = throws.flatMap((dice) => FACES.slice((dice.at(-1) ?? 1) - 1).map((f) => [...dice, f]));
  }
  return throws.filter((dice) => shapeOf(dice) === shapeOf(example));
}

export function cardRows(card: CardLine[]): CardRow[] {
  const general = card.filter((line) => line.any_faces && line.name !== "nothing");
  const headOf = (line: CardLine) =>
    line.name === "own" && general.find(({ dice }) => shapeOf(dice) === shapeOf(line.dice));
  return card
    .filter((line) => !headOf(line))
    .map((line) => {
      const exceptions = card.filter((other) => headOf(other) === line);
      exceptions.sort((a, b) => a.dice.join("").localeCompare(b.dice.join("")));
      const replaced = exceptions.length > 0 && exceptions.length === alike(line.dice).length;
      return { ...line, exceptions, replaced };
    });
}

/** The dice for which a row's worth doesn't hold: the house's own, and those that a split beats. */
export function linesUnder({ exceptions, splits = [] }: CardRow): CardLine[] {
  const beaten = splits.map(({ dice, pays }): CardLine => {
    return { name: "own", rule: "lines", dice, worth: pays };
  });
  return [...exceptions, ...beaten];
}

export function isWorthPoints(row: CardRow): boolean {
  return (row.worth > 0 && !row.replaced) || row.exceptions.some(({ worth }) => worth > 0);
}

export function lineName({ name }: CardLine): string {
  return name === "triple" || name === "own" ? "" : t.game.card.lines[name];
}

export function worthOf(line: CardLine | CardRow): string {
  if ("replaced" in line && line.replaced) return "";
  if (line.times) return t.game.card.times(line.times);
  return String(line.split_pays ?? (line.worth || "–"));
}
