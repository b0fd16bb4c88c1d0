import type { Regular, RoadView } from "@/protocol";

export type Standing = "beaten" | "next" | "ahead";

export function standingOf(id: string, cast: readonly Regular[], { next }: RoadView): Standing {
  if (id === next) return "next";
  const place = (wanted: string) => cast.findIndex((each) => each.id === wanted);
  return !next || place(id) < place(next) ? "beaten" : "ahead";
}

/** Where to win coins: the furthest seat before `id` whose stake is in the purse. */
export function seatWithin(purse: number, id: string, cast: readonly Regular[]) {
  const earlier = cast.slice(
    0,
    cast.findIndex((each) => each.id === id),
  );
  return earlier.filter(({ stake }) => stake <= purse).at(-1)?.id;
}

/** The seat to offer after a game: the following one for a winner, and the same for a loser. */
export function seatAfter(id: string, won: boolean, cast: readonly Regular[]): string | undefined {
  return won ? cast[cast.findIndex((each) => each.id === id) + 1]?.id : id;
}
