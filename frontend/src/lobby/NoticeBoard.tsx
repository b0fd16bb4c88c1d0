import { tell } from "../app/tavern";
import { t } from "../i18n";
import type { FarkleState } from "../protocol";
import { Icon } from "../ui";
import { presetName } from "./houseRules";
import { HouseRulesNote } from "./HouseRulesNote";
import "./board.css";

type Preset = keyof typeof t.app.presetAbout;

const TAVERN: Preset[] = ["rush", "sprint", "marathon"];
const ALSO: Preset[] = ["five_dice", "high_roll"];
const ELSEWHERE: Preset[] = ["duel", "classic", "zilch", "basic"];

export function NoticeBoard({ state, isHost }: { state: FarkleState; isHost: boolean }) {
  const words = t.app.lobby;
  const notes = (presets: Preset[]) => (
    <div className={`game-notes game-notes-${presets.length}`}>
      {presets.map((preset) => {
        const chosen = preset === state.preset;
        const name = presetName(preset);
        return (
          <button
            key={preset}
            className="note parchment parchment-nailed"
            aria-label={name}
            aria-describedby={`about-${preset}`}
            aria-pressed={chosen}
            aria-disabled={!isHost}
            onClick={() => isHost && !chosen && tell({ type: "configure", preset })}
          >
            <span className="note-name">{name}</span>
            <span className="note-about" id={`about-${preset}`}>
              {t.app.presetAbout[preset]}
            </span>
            {chosen && (
              <span className="wax-seal">
                <Icon name="check" />
              </span>
            )}
          </button>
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
      <HouseRulesNote state={state} isHost={isHost} />
    </section>
  );
}
