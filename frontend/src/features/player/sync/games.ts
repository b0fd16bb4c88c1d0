import { player } from "@/kit/net/identity";
import type { MyGame } from "@/protocol";
import { pastGames, type PastGame } from "@/features/history/stored";
import type { askAsMe } from "../ask";
import { isTaken } from "./refusal";

function toServer({ game, seat, preset, at, rivals, won, grade, gone }: PastGame): MyGame {
  const graded = grade && { ...grade, accuracy: grade.accuracy ?? undefined };
  const ended = Math.round(at);
  return { game, seat, preset, ended, won: !!won, rivals: rivals.map(String), grade: graded, gone };
}

export function fromServer({ game, seat, preset, ended, rivals, won, grade, gone }: MyGame) {
  const graded = grade && { ...grade, accuracy: grade.accuracy ?? null };
  return { game, seat, preset, at: ended, rivals, won, grade: graded, gone } satisfies PastGame;
}

/** Each game by itself, so that a lost connection or a damaged entry costs no other. */
export async function sendGames(ask: typeof askAsMe): Promise<void> {
  for (const past of pastGames.unsent().reverse()) {
    const send = (game: PastGame) => isTaken(ask("POST", "/games", toServer(game)));
    if (!(await send(past)) && past.grade) await send({ ...past, grade: undefined });
    // One that was amended on the way is still to be sent.
    const sent = (each: PastGame) => JSON.stringify(each) === JSON.stringify(past);
    const marked = { ...past, sentBy: player.mark() };
    pastGames.replace(pastGames.all().map((each) => (sent(each) ? marked : each)));
  }
}

/** The profile's version of a game stands, unless this browser has news of it to send. */
export function takeGames(listed: MyGame[]): void {
  const theirs = listed.map((game) => ({ ...fromServer(game), sentBy: player.mark() }));
  const games = new Map<string, PastGame>(theirs.map((each) => [each.game, each]));
  for (const own of pastGames.all()) {
    // The server may have gone back to a backup, so what it lacks is sent again.
    if (!games.has(own.game)) games.set(own.game, { ...own, sentBy: undefined });
  }
  for (const own of pastGames.unsent()) games.set(own.game, own);
  pastGames.replace([...games.values()].sort((a, b) => a.at - b.at));
}
