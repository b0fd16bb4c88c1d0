import { presetName } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { Icon } from "@/kit/ui";
import { Note } from "@/kit/ui/Note";

export type Preset = keyof typeof t.app.presetAbout;

/** These are on the notice board itself. Every other is under "Other games". */
export const USUAL_PRESETS: Preset[] = ["rush", "sprint", "marathon"];

interface GameNotesProps {
  presets: Preset[];
  chosen: string;
  /** Left out for anyone but the host. */
  onChoose?(preset: Preset): void;
}

export function GameNotes({ presets, chosen, onChoose }: GameNotesProps) {
  return (
    <div className={`game-notes game-notes-${presets.length}`}>
      {presets.map((preset) => (
        <Note
          key={preset}
          className={preset === chosen ? "game-note-chosen" : ""}
          name={presetName(preset)}
          about={t.app.presetAbout[preset]}
          aria-pressed={preset === chosen}
          aria-disabled={!onChoose}
          onClick={() => onChoose?.(preset)}
        >
          {preset === chosen && (
            <span className="wax-seal">
              <Icon name="check" />
            </span>
          )}
        </Note>
      ))}
    </div>
  );
}
