import { askAsMe } from "@/features/player/ask";
import { player } from "@/kit/net/identity";
import { Refused } from "@/kit/net/link";
import type { PadGame, PadReceipt } from "@/protocol";
import { keptGames, type KeptGame } from "../book/kept";
import { asAllTyped, replay } from "../rules/replay";
import { everyone } from "../rules/sheet";

const RETRY_MS = 15_000;
const TEMPORARY_REFUSALS = ["unavailable", "rate_limited", "internal"];

const onTheirWay = new Set<string>();

/** Someone who has signed in since the game began gets the seat of their name, not the scorer's. */
function sendersSeat({ ownSeat, begunBy, log }: KeptGame): string | undefined {
  const own = player.name().toLowerCase();
  if (begunBy === player.mark() || !own) return ownSeat;
  return everyone(log).find(({ name }) => name.toLowerCase() === own)?.id;
}

function asSent(id: string, kept: KeptGame): PadGame {
  const { game, log, club, written, newId } = kept;
  const { preset, rules, rules_name } = game;
  return {
    game: newId ?? id,
    ...{ preset, rules, rules_name },
    players: everyone(log),
    own_seat: sendersSeat(kept),
    club: club?.tag,
    moves: asAllTyped(replay(log)),
    started: log.started,
    ended: written,
  };
}

function isDue({ finished, receipt, begunBy }: KeptGame): boolean {
  // A guest's tab sees the games of the browser's own player too.
  if (!finished || (player.isGuest() && begunBy !== player.mark())) return false;
  return !receipt || receipt.club_refusal === "not_member";
}

function note(id: string, news: Partial<KeptGame>): void {
  keptGames.change(id, (kept) => kept && { ...kept, ...news });
}

async function send(id: string, sheet: PadGame): Promise<void> {
  note(id, { receipt: await askAsMe<PadReceipt>("POST", "/sheets", sheet) });
}

async function handIn(id: string, game: KeptGame): Promise<void> {
  try {
    await send(id, asSent(id, game));
  } catch (error) {
    if (!(error instanceof Refused) || TEMPORARY_REFUSALS.includes(error.code)) throw error;
    note(id, { refusal: error.code });
  }
}

/** A table is still playing this game, and may yet end it. */
export function waitsForTable({ receipt, refusal }: KeptGame): boolean {
  return !receipt && refusal === "wrong_phase";
}

/** Closes the table, so that only this ending counts. Rejects with `Refused`. */
export async function countInsteadOfTable(id: string, game: KeptGame): Promise<void> {
  try {
    await send(id, { ...asSent(id, game), close_table: true });
  } catch (error) {
    // The table plays on if this scorer has no place at it, as when another phone took over.
    const playsOn = error instanceof Refused && error.code === "wrong_phase";
    throw playsOn ? new Refused("not_host", "") : error;
  }
}

/** Sends each finished game that the tavern lacks. A repeat does no harm. */
export async function handInGames(isOnline: () => boolean): Promise<void> {
  for (const [id, game] of Object.entries(keptGames.all())) {
    if (!isDue(game) || onTheirWay.has(id) || !isOnline()) continue;
    onTheirWay.add(id);
    try {
      await handIn(id, game);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setTimeout(handInGames, RETRY_MS, isOnline);
    } finally {
      onTheirWay.delete(id);
    }
  }
}
