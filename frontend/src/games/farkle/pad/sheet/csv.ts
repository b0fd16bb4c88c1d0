// A finished game in the shape of a club's export, which a club can import.
import { dayOf } from "@/kit/i18n/days";
import type { FarkleState, ScoreSheet } from "@/protocol";

const HEADER = "game,ended_utc,day,preset,name,bot,score,won,left,best_turn,turns,farkles";
/** Without it, Excel doesn't read UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet must not take a name for a formula, nor split it at a comma or a semicolon. */
function asText(name: string): string {
  const text = /^[=+\-@]/.test(name.normalize("NFKC")) ? `'${name}` : name;
  return `"${text.replaceAll('"', '""')}"`;
}

export function sheetAsCsv(state: FarkleState, sheet: ScoreSheet, ended: Date): string {
  const entries = sheet.rounds.flatMap((round) => round.entries);
  const game = [state.game, ended.toISOString().slice(0, 19).replace("T", " "), dayOf(ended)];
  const rows = sheet.columns.map(({ seat, name, total, left }) => {
    const own = entries.filter((entry) => entry.seat === seat);
    const banks = own.filter(({ kind }) => kind === "bank").map(({ points }) => points);
    const farkles = own.filter(({ kind }) => kind === "farkle").length;
    const { bot = "" } = state.players.find(({ id }) => id === seat) ?? {};
    const result = [total, Number(state.winners.includes(seat)), Number(Boolean(left))];
    const figures = [Math.max(0, ...banks), banks.length + farkles, farkles];
    return [...game, state.preset, asText(name), bot, ...result, ...figures].join();
  });
  return `${BYTE_ORDER_MARK}${[HEADER, ...rows].join("\r\n")}\r\n`;
}
