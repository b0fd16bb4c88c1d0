// The score sheet, as shared/farkle/sheet.py draws it up.
import type { Mended, RecordedPlayer, ScoreSheet, SheetEntry, TableEvent } from "@/protocol";
import { playerAt, waitingFor, type Game } from "./game";
import type { Log, Made, Replay } from "./replay";
import { standings } from "./totals";

/** With those who came late. */
export function everyone({ players, moves }: Log): RecordedPlayer[] {
  return [...players, ...moves.flatMap((move) => move.player ?? [])];
}

export function hasLeft({ made }: Replay, seat: string): boolean {
  return made.some(({ move }) => move.type === "leave" && move.seat === seat);
}

export function scoreSheet(log: Log, replayed: Replay): ScoreSheet {
  const rounds: SheetEntry[][] = [];
  for (const entry of entriesOf(replayed.made)) {
    const present = rounds.at(-1);
    if (present && !opensARound(entry, present)) present.push(entry);
    else rounds.push([entry]);
  }
  return {
    columns: replayed.game.players.map(({ id, score }) => ({
      seat: id,
      name: everyone(log).find((player) => player.id === id)!.name,
      total: score,
      left: hasLeft(replayed, id) || undefined,
    })),
    rounds: rounds.map((entries, place) => ({ number: place + 1, entries })),
  };
}

function isTurn({ kind }: SheetEntry): boolean {
  return kind !== "correction" && kind !== "overtime";
}

function opensARound(entry: SheetEntry, present: SheetEntry[]): boolean {
  if (entry.kind === "overtime") return present.at(-1)!.kind !== "overtime";
  return isTurn(entry) && present.some((each) => isTurn(each) && each.seat === entry.seat);
}

function entriesOf(made: Made[]): SheetEntry[] {
  const entries: SheetEntry[] = [];
  const totalOf = (seat: string) => entries.findLast((each) => each.seat === seat)?.total ?? 0;
  let typed: SheetEntry["typed"];
  for (const { move, number, before, game } of made) {
    if (move.type === "score") typed = "total";
    else if (move.typed && before.turn) typed = "faces";
    for (const event of game.events) {
      if (event.type === "mended") rewrite(entries, event, game);
      for (const each of writtenFor(event, totalOf)) {
        const entry: SheetEntry = {
          ...each,
          points: each.total - totalOf(each.seat),
          move: number,
        };
        if (isTurn(entry)) {
          const line = playerAt(game, entry.seat).lines.findLast(({ kind }) => kind === "turn");
          const turn = ["bank", "farkle"].includes(entry.kind) ? line?.turn : undefined;
          Object.assign(entry, { typed, house: move.house, turn });
          typed = undefined;
        }
        entries.push(entry);
      }
    }
    if (waitingFor(game).join() !== waitingFor(before).join()) typed = undefined;
  }
  return entries;
}

/** The mended turn, and the seat's totals from there on. */
function rewrite(entries: SheetEntry[], { player, turn, points }: Mended, game: Game): void {
  const { lines } = playerAt(game, player);
  const totals = standings(lines, game.rules).map(({ score }) => score);
  let line = lines.findIndex((each) => each.turn === turn);
  const since = entries.slice(entries.findIndex((entry) => entry.turn === turn));
  const kind = points ? "bank" : "farkle";
  Object.assign(since[0]!, { kind, lost: undefined, typed: "total", mended: true });
  for (const entry of since.filter(({ seat }) => seat === player)) {
    const before = totals[line]!;
    if (entry.kind !== "pass") line++;
    Object.assign(entry, { total: totals[line], points: totals[line]! - before });
  }
}

function writtenFor(
  event: TableEvent,
  totalOf: (seat: string) => number,
): Pick<SheetEntry, "seat" | "kind" | "total" | "lost">[] {
  if (event.type === "overtime")
    return event.players.map((seat) => ({ seat, kind: "overtime", total: event.score }));
  if (!("player" in event) || !event.player) return [];
  const seat = event.player;
  const total = totalOf(seat);
  switch (event.type) {
    case "banked":
      return [{ seat, kind: "bank", total: event.score }];
    case "corrected":
      return [{ seat, kind: "correction", total: event.score }];
    case "farkled": {
      const { penalty = 0, lost } = event;
      return [{ seat, kind: "farkle", total: total - penalty, lost: lost || undefined }];
    }
    case "passed":
      return [{ seat, kind: "pass", total }];
    case "won":
      return event.instant ? [{ seat, kind: "instant_win", total }] : [];
    default:
      return [];
  }
}
