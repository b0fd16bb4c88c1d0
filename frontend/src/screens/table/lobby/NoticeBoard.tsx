import { useState } from "react";
import { tell } from "@/kit/server/connection";
import { presetName } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import type { State } from "@/protocol";
import { Icon } from "@/kit/ui";
import { Note } from "@/kit/ui/Note";
import { gameOf, hasHouseRules } from "@/features/houseRules/houseRules";
import { kindOf, kindOfPreset } from "@/games";
import { KeepRules } from "./KeepRules";
import "./board.css";

type Preset = keyof typeof t.app.presetAbout;

const TAVERN: Preset[] = ["rush", "sprint", "marathon"];
const ALSO: Preset[] = ["five_dice", "loaded", "high_roll"];
const ELSEWHERE: Preset[] = ["duel", "classic", "zilch", "basic"];

/** On a phone the board is a long way down. */
export function goToBoard(): void {
  const board = document.querySelector(".notice-board");
  board?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
  board?.scrollIntoView();
}

export function NoticeBoard({ state, isHost }: { state: State; isHost: boolean }) {
  const words = t.app.lobby;
  const { HouseRules } = kindOf(state).lobby!;
  const { rules } = gameOf(state);
  const [wanted, setWanted] = useState<Preset>();

  function choose(preset: Preset) {
    if (hasHouseRules(state)) setWanted(preset);
    // At most the order of play is changed, which goes along to any game that has one.
    else
      tell({
        type: "configure",
        preset,
        rules: kindOfPreset(preset).takesHouseRules ? rules : undefined,
      });
  }
  const notes = (presets: Preset[]) => (
    <div className={`game-notes game-notes-${presets.length}`}>
      {presets.map((preset) => {
        const chosen = preset === state.preset;
        return (
          <Note
            key={preset}
            className={chosen ? "game-note-chosen" : ""}
            name={presetName(preset)}
            about={t.app.presetAbout[preset]}
            aria-pressed={chosen}
            aria-disabled={!isHost}
            onClick={() => isHost && !chosen && choose(preset)}
          >
            {chosen && (
              <span className="wax-seal">
                <Icon name="check" />
              </span>
            )}
          </Note>
        );
      })}
    </div>
  );
  return (
    <section className="board notice-board stack" aria-labelledby="notice-board">
      <h2 id="notice-board">{words.board}</h2>
      {!isHost && <p className="small-print centred">{words.hostChooses}</p>}
      {notes(TAVERN)}
      {notes(ALSO)}
      {notes(ELSEWHERE)}
      {HouseRules && <HouseRules state={state} isHost={isHost} />}
      {wanted && isHost && (
        <KeepRules game={state} preset={wanted} onClose={() => setWanted(undefined)} />
      )}
    </section>
  );
}
