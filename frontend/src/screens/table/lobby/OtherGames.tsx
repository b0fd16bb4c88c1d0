import { seatLimit } from "@/features/houseRules/game";
import { t } from "@/kit/i18n";
import { seatsOf } from "@/kit/net/state";
import { Dialog } from "@/kit/ui";
import type { State } from "@/protocol";
import { GameNotes, type Preset } from "./GameNotes";

const PRESETS: Preset[] = ["classic", "five_dice", "zilch", "basic", "duel"];
const NEED_THE_TAVERNS_DICE: Preset[] = ["loaded", "high_roll"];

interface OtherGamesProps {
  state: State;
  onChoose(preset: Preset): void;
  onClose(): void;
}

/** Those that this table could play. */
export default function OtherGames({ state, onChoose, onClose }: OtherGamesProps) {
  const presets = [...PRESETS, ...(state.real_dice ? [] : NEED_THE_TAVERNS_DICE)].filter(
    (preset) => seatsOf(state).length <= (seatLimit({ preset }) ?? Infinity),
  );
  return (
    <Dialog title={t.app.lobby.otherGames} onClose={onClose}>
      <div className="board">
        <GameNotes presets={presets} chosen={state.preset} onChoose={onChoose} />
      </div>
    </Dialog>
  );
}
