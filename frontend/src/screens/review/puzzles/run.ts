import type { Me, Mistake, MyGame } from "@/protocol";

/** Where the player is in the run. It stands in the address, so Back and a reload return to it. */
export type Place = { level: number; number: number } | { game: string; move: number };

export interface OwnMistake extends Mistake {
  game: string;
}

/** A mistake that was got wrong again waits for this many of the solver's puzzles. */
const COMES_ROUND = 3;

/** Every mistake that is remembered, the costliest first. */
export function mistakesIn(games: MyGame[]): OwnMistake[] {
  return games
    .flatMap(({ game, grade }) => grade?.mistakes.map((mistake) => ({ ...mistake, game })) ?? [])
    .sort((a, b) => b.cost - a.cost);
}

/** The player's own mistakes take turns with the solver's puzzles. */
export function placeAfter(last: Place | undefined, me: Pick<Me, "games" | "puzzles">): Place {
  const { level, number } = me.puzzles;
  const mistakes = last && "game" in last ? [] : mistakesIn(me.games);
  const missed = mistakes.filter(({ solved }) => solved === false);
  const isDue = !last || number % COMES_ROUND === 0;
  const own =
    mistakes.find(({ solved }) => solved === undefined) ??
    (isDue ? missed[Math.floor(number / COMES_ROUND) % missed.length] : undefined);
  if (own) return { game: own.game, move: own.move };
  // The last answer may not have reached the profile.
  return { level, number: Math.max(number, last && "number" in last ? last.number + 1 : 1) };
}

export function placeIn(query: URLSearchParams): Place | undefined {
  const [game, move, level, number] = ["game", "move", "level", "number"].map((name) =>
    query.get(name),
  );
  if (game && move) return { game, move: Number(move) };
  const isPuzzle = /^[1-5] [1-9]\d{0,8}$/.test(`${level} ${number}`);
  return isPuzzle ? { level: Number(level), number: Number(number) } : undefined;
}

/** `tried` names the answer that is shown, and is empty during a second try. */
export function addressOf(place: Place, tried?: string): string {
  const fields = Object.entries({ ...place, tried }).filter(([, value]) => value !== undefined);
  return `puzzles?${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
}
