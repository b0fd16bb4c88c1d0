import { useState } from "react";
import { presetName, type Game } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { gameName, toQuery } from "@/features/houseRules/houseRules";
import { sameName, useSavedRules } from "@/features/houseRules/savedRules";

/** In the order in which they are offered. */
export const PRESETS = [
  "rush",
  "sprint",
  "marathon",
  "classic",
  "five_dice",
  "zilch",
  "basic",
  "duel",
  "loaded",
] as const;

interface GameChoiceProps {
  game: Game;
  onGame(game: Game): void;
  /** Offered before the presets. */
  more?: Game[];
  /** Presets that make no sense here. */
  without?: string[];
}

/** A preset goes by its name, and any other game by all of its rules. */
const keyOf = (game: Game) => toQuery(game).replace("?preset=", "");

/** Any kind of Farkle, with the family's own and the one that was first shown. */
export function GameChoice({ game, onGame, more = [], without = [] }: GameChoiceProps) {
  const [first] = useState(game);
  const presets = PRESETS.filter((preset) => !without.includes(preset)).map((preset) => ({
    game: { preset },
    name: `${presetName(preset)} · ${t.app.presetAbout[preset]}`,
  }));
  const saved = useSavedRules();
  // An old copy of a saved set is not offered beside it.
  const outdated = first.rules_name && saved.some((each) => sameName(each, first));
  const own = [game, ...(outdated ? [] : [first]), ...saved, ...more]
    .filter((each) => !presets.some(({ game }) => keyOf(game) === keyOf(each)))
    .map((game) => ({ game, name: gameName(game) }));
  const choices = new Map([...own, ...presets].map((choice) => [keyOf(choice.game), choice]));
  return (
    <label className="field">
      <span>{t.app.door.game}</span>
      <select
        value={keyOf(game)}
        onChange={({ target }) => onGame(choices.get(target.value)!.game)}
      >
        {[...choices].map(([key, { name }]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
