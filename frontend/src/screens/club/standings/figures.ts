import { language } from "@/kit/i18n";
import type { Standing } from "@/protocol";
import { FIRST_RATING } from "./plot";

const FIGURES = [
  "wins",
  "games",
  "points",
  "rating",
  "best_turn",
  "farkle_rate",
  "accuracy",
] as const;
export type Figure = (typeof FIGURES)[number];

/** Those that anyone has, so that no column is empty. */
export function figuresOf(members: Standing[]): Figure[] {
  return FIGURES.filter((figure) => members.some((member) => member[figure] !== undefined));
}

export function formatFigure(figure: Figure, value?: number): string {
  if (value === undefined) return "–";
  if (figure !== "farkle_rate" && figure !== "accuracy") return String(value);
  const share = figure === "accuracy" ? value / 100 : value;
  return share.toLocaleString(language, { style: "percent" });
}

export interface Placed extends Standing {
  /** None before a first game. */
  place?: number;
}

/** `members` come in the server's order. Those whom nothing tells apart share a place. */
export function withPlaces(members: Standing[]): Placed[] {
  return members.map((member) => {
    const first = members.findIndex((other) => areLevel(member, other));
    return { ...member, place: member.games ? first + 1 : undefined };
  });
}

/** Whom the season's end would crown. Nobody leads without a win. */
export function leadersOf(members: Standing[]): Standing[] {
  return members.filter((member) => member.wins > 0 && areLevel(member, members[0]!));
}

function areLevel(one: Standing, other: Standing): boolean {
  const rating = (member: Standing) => member.rating ?? FIRST_RATING;
  return one.wins === other.wins && rating(one) === rating(other);
}

/** The best first, which for farkles is the fewest. Those without the figure come last. */
export function sortedBy(figure: Figure, members: Placed[]): Placed[] {
  const sign = figure === "farkle_rate" ? 1 : -1;
  const known = members.filter((member) => member[figure] !== undefined);
  const unknown = members.filter((member) => member[figure] === undefined);
  return [...known.sort((one, other) => sign * (one[figure]! - other[figure]!)), ...unknown];
}
