import { askAsMe } from "@/features/player/ask";
import { Refused } from "@/kit/net/link";
import type { PadGame, PadReceipt } from "@/protocol";
import { keptGames, type KeptGame } from "../book/kept";
import { asAllTyped, replay } from "../rules/replay";
import { everyone } from "../rules/sheet";

const RETRY_MS = 15_000;
const PASSING = ["unavailable", "rate_limited", "internal"];

const onTheirWay = new Set<string>();

function asSent(id: string, { game, log, ownSeat, club, written }: KeptGame): PadGame {
  const { preset, rules, rules_name } = game;
  return {
    game: id,
    ...{ preset, rules, rules_name },
    players: everyone(log),
    own_seat: ownSeat,
    club: club?.tag,
    moves: asAllTyped(replay(log)),
    started: log.started,
    ended: written,
  };
}

/** Sends each finished game that the tavern lacks. A repeat does no harm. */
export async function handInGames(isOnline: () => boolean): Promise<void> {
  for (const [id, game] of Object.entries(keptGames.all())) {
    const isDue = game.finished && (!game.receipt || game.receipt.club_refusal === "not_member");
    if (!isDue || onTheirWay.has(id) || !isOnline()) continue;
    const note = (news: Partial<KeptGame>) =>
      keptGames.change(id, (kept) => kept && { ...kept, ...news });
    onTheirWay.add(id);
    try {
      note({ receipt: await askAsMe<PadReceipt>("POST", "/sheets", asSent(id, game)) });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (PASSING.includes(error.code)) setTimeout(handInGames, RETRY_MS, isOnline);
      else note({ refusal: error.code });
    } finally {
      onTheirWay.delete(id);
    }
  }
}
