import { t } from "@/kit/i18n";
import type { Command } from "@/kit/net/link";
import type { FarkleState } from "@/protocol";
import type { Move } from "@/kit/tabletop/controls/Controls";
import type { Verdict } from "./keep";

/** How many dice the next throw has, once `keep` is set aside. */
export function diceToThrow({ phase, turn }: FarkleState, keep: number[], diceCount: number) {
  if (phase === "ordering" || turn.tries_left) return 1;
  return turn.dice.length - keep.length || diceCount;
}

/** What the two buttons say and do. `send` is missing while no move can be made. */
export function movesFor(
  state: FarkleState,
  seat: string | undefined,
  verdict: Verdict,
  diceCount: number,
  send?: (command: Command) => void,
  lifted: readonly number[] = [],
): { roll: Move; bank: Move } {
  const words = t.game.moves;
  const { turn, step } = state;
  const roll: Move = { key: "R", label: words.roll };
  const bank: Move = { key: "B", label: words.bank };
  if (!seat) return { roll, bank };
  const making = (type: "roll" | "bank" | "give_up", more = {}) =>
    send && (() => send({ type, step, seat, ...more }));

  if (!turn.dice.length) {
    const count = diceToThrow(state, [], diceCount);
    const takeOver = turn.offer && {
      key: "T",
      label: words.takeOver(turn.offer.points),
      make: making("roll", { piggyback: true }),
    };
    return {
      roll: { ...roll, label: words.rollDice(count), make: making("roll") },
      bank: takeOver ?? bank,
    };
  }
  // Only a charm could save this throw. It has a button of its own.
  if (!turn.options.length)
    return { roll, bank: { key: "G", label: words.giveUp, make: making("give_up") } };
  if (verdict.kind !== "legal") return { roll, bank };
  const { keep, points, can_bank = true, can_roll = true } = verdict.option;
  // With loaded dice it matters which of two 5s is kept.
  const kept = turn.kinds ? { keep, places: [...lifted].sort() } : { keep };
  return {
    roll: {
      ...roll,
      label: words.rollDice(diceToThrow(state, keep, diceCount)),
      make: can_roll ? making("roll", kept) : undefined,
    },
    bank: {
      ...bank,
      label: words.bankPoints(turn.points + points),
      make: can_bank ? making("bank", kept) : undefined,
    },
  };
}
