import { t } from "@/kit/i18n";
import type { FarkleState } from "@/protocol";

/** A preset, what the house changes about it, and what the house calls and adds to that. */
export type Game = Pick<FarkleState, "preset" | "rules" | "rules_name" | "rules_note">;

/** These settle who plays when, and change nothing about a turn. */
export const ORDER_RULES = ["opening_die", "seating", "turn_clock"];

/** Whether the game is called "with house rules". */
export function hasHouseRules({ rules = {}, rules_name, rules_note }: Game): boolean {
  const changesPlay = Object.keys(rules).some((name) => !ORDER_RULES.includes(name));
  return changesPlay || Boolean(rules_name || rules_note);
}

/** The most seats that these rules allow. Without a limit, a table adds chairs as guests arrive. */
export function seatLimit({ preset, rules }: Game): number | undefined {
  return (rules?.seats as number | undefined) ?? (preset === "duel" ? 2 : undefined);
}

export function presetName(preset: string): string {
  return Object.hasOwn(t.game.presets, preset) ? t.game.presets[preset]! : preset;
}
