import { tidyText } from "@/kit/i18n/tidy";
import { hasHouseRules, ORDER_RULES, presetName, type Game } from "./game";
import { t } from "@/kit/i18n";
import type { Rules } from "@/protocol";

export type RuleName = keyof Rules;
export type RuleValue = boolean | number | string;
export type Changes = Record<string, RuleValue>;

export const DEFAULT_GAME: Game = { preset: "sprint" };
/** Send these with `configure` to clear the rules' name and note, which it otherwise keeps. */
export const UNNAMED = { rules_name: "", rules_note: "" };
export const RULES_NAME_LENGTH = 40;
const MOST_LINES_SPELT_OUT = 4;

/** The catalogue has a label for every rule of the protocol, or it would not compile. */
export function ruleNames(): RuleName[] {
  return Object.keys(t.app.rules.rule) as RuleName[];
}

/** Only the game, out of a table's state. */
export function gameOf({ preset, rules, rules_name, rules_note }: Game): Game {
  return { preset, rules, rules_name, rules_note };
}

export function hasChanges({ rules }: Game): boolean {
  return Object.keys(rules ?? {}).length > 0;
}

/** The changes that say who plays when. They stay with a table whatever it plays. */
export function orderOf({ rules = {} }: Game): Changes {
  return Object.fromEntries(Object.entries(rules).filter(([name]) => ORDER_RULES.includes(name)));
}

/** Whether two games have the same preset, changes and note, whatever they are called. */
export function sameRules(one: Game, other: Game): boolean {
  const spelt = (game: Game) => {
    const rules_note = tidyText(game.rules_note ?? "");
    return toQuery({ ...game, rules_name: "", rules_note })
      .split("&")
      .sort()
      .join();
  };
  return spelt(one) === spelt(other);
}

export function valueInWords(name: RuleName, value: RuleValue): string {
  const words = t.app.rules;
  if (name === "lines") {
    const count = String(value).split(",").length;
    return count > MOST_LINES_SPELT_OUT ? words.manyLines(count) : String(value);
  }
  if (!value || (name === "instant_win" && value === "none")) return words.off;
  if (typeof value === "string") {
    return Object.hasOwn(words.choices, value) ? words.choices[value as "none"] : value;
  }
  if (value === true) return words.on;
  return name === "turn_clock" ? words.seconds(value) : String(value);
}

export function gameName(game: Game): string {
  const name = presetName(game.preset);
  return game.rules_name || (hasHouseRules(game) ? t.app.rules.withHouse(name) : name);
}

export function toQuery({ preset, rules = {}, rules_name, rules_note }: Game): string {
  const given = Object.entries({ preset, ...rules, rules_name, rules_note });
  const pairs = given.filter(([, value]) => value !== undefined && value !== "");
  return `?${new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]))}`;
}

/** Chat apps add parameters of their own, which are passed over. The server judges the values. */
export function fromQuery(query: string): Game | undefined {
  const given = new URLSearchParams(query);
  const preset = given.get("preset");
  if (!preset) return undefined;
  const rules: Changes = {};
  for (const name of ruleNames()) {
    const text = given.get(name);
    if (text === "true" || text === "false") rules[name] = text === "true";
    else if (text) rules[name] = /^\d{1,9}$/.test(text) ? Number(text) : text;
  }
  const game: Game = { preset, rules };
  for (const field of ["rules_name", "rules_note"] as const) {
    const text = given.get(field);
    if (text) game[field] = text;
  }
  return game;
}
