import { presetName, type Game } from "@/features/houseRules/game";
import { gameName, toQuery } from "@/features/houseRules/houseRules";
import { useSavedRules } from "@/features/houseRules/savedRules";
import { PRESETS } from "../rules/GameChoice";
import { editorWords } from "./words";

interface StartFromProps {
  preset: string;
  onPreset(preset: string): void;
  onSaved(game: Game): void;
}

/** Choosing a preset keeps the changes so far. Choosing a saved set replaces them. */
export function StartFrom({ preset, onPreset, onSaved }: StartFromProps) {
  const words = editorWords();
  const saved = useSavedRules();
  function choose(value: string) {
    const game = saved.find((each) => toQuery(each) === value);
    if (game) onSaved(game);
    else onPreset(value);
  }
  return (
    <label className="rule-row">
      <span>{words.startFrom}</span>
      <select value={preset} onChange={({ target }) => choose(target.value)}>
        {PRESETS.map((each) => (
          <option key={each} value={each}>
            {presetName(each)}
          </option>
        ))}
        {saved.length > 0 && (
          <optgroup label={words.saved}>
            {saved.map((each) => (
              <option key={toQuery(each)} value={toQuery(each)}>
                {gameName(each)}
              </option>
            ))}
          </optgroup>
        )}
      </select>
    </label>
  );
}
