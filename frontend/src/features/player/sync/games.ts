import { getJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { Refused } from "@/kit/net/link";
import type { MyGame } from "@/protocol";
import { earlierGames, keepEarlierGames, type EarlierGame } from "@/features/history/earlierGames";
import type { askAsMe } from "../ask";
import { isAccepted } from "./accepted";

/** Where the page left before the end, the record tells. An abandoned game has none. */
async function wasWon({ game, seat, won }: EarlierGame): Promise<boolean | undefined> {
  if (won !== undefined) return won;
  try {
    const path = `api/v1/games/${encodeURIComponent(game)}`;
    return (await getJson<{ winners: string[] }>(path)).winners.includes(seat);
  } catch (error) {
    if (error instanceof Refused && error.code === "no_such_game") return undefined;
    throw error;
  }
}

async function upload(ask: typeof askAsMe, earlier: EarlierGame): Promise<void> {
  const { game, seat, preset, at, rivals, grade, gone } = earlier;
  const won = await wasWon(earlier);
  if (won === undefined) return;
  const told = { game, seat, preset, ended: Math.round(at), won, rivals: rivals.map(String), gone };
  const send = (body: MyGame) => isAccepted(ask("POST", "/games", body));
  const graded = grade && { ...grade, accuracy: grade.accuracy ?? undefined };
  // A damaged grade must not cost the game.
  if (!(await send({ ...told, grade: graded })) && grade) await send(told);
}

/** Hands what an earlier page stored to the profile, and forgets each game once it is there. */
export async function uploadEarlierGames(ask: typeof askAsMe): Promise<void> {
  for (const earlier of earlierGames().reverse()) {
    if (earlier.sentBy !== player.mark()) await upload(ask, earlier);
    keepEarlierGames(earlierGames().filter(({ game }) => game !== earlier.game));
  }
}
