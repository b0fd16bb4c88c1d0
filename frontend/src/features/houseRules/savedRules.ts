import { useSyncExternalStore } from "react";
import { Signal } from "@/kit/browser/signal";
import { local } from "@/kit/browser/storage";
import { tidyText } from "@/kit/i18n/tidy";
import type { Game } from "./game";
import { fromQuery, toQuery } from "./houseRules";

const changed = new Signal();

/** Earlier releases kept one set, which starts the list. */
function stored(): string[] {
  return local.read("saved-rules", [local.read("house-rules", "")]);
}

/** The player's sets of house rules, the latest first. No two share a name, and one may have none. */
export function savedRules(): Game[] {
  return stored().flatMap((query) => fromQuery(String(query)) ?? []);
}

/** Follows the list, which the profile may bring up to date while a form is open. */
export function useSavedRules(): Game[] {
  useSyncExternalStore(changed.listen, () => stored().join());
  return savedRules();
}

export function setSavedRules(games: Game[]): void {
  local.write("saved-rules", games.map(toQuery));
  local.write("house-rules", null);
  changed.emit();
}

export function sameName(one: Game, other: Game): boolean {
  const folded = ({ rules_name = "" }: Game) => tidyText(rules_name).toLowerCase();
  return folded(one) === folded(other);
}

/** What is saved under the name that `game` bears. */
export function savedAs(game: Game): Game | undefined {
  return savedRules().find((each) => sameName(each, game));
}

/** Replaces any set of the same name, so ask the player first. */
export function saveRules(game: Game): void {
  setSavedRules([game, ...savedRules().filter((each) => !sameName(each, game))]);
}

export function forgetRules(game: Game): void {
  setSavedRules(savedRules().filter((each) => !sameName(each, game)));
}
