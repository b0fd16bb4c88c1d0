import { seatLimit } from "@/features/houseRules/game";
import { ALL_PRESETS } from "@/games";
import { t } from "@/kit/i18n";
import { seatsOf } from "@/kit/net/state";
import { Dialog } from "@/kit/ui";
import type { State } from "@/protocol";
import { GameNotes, USUAL_PRESETS, type Preset } from "./GameNotes";

const NEED_THE_TAVERNS_DICE: Preset[] = ["loaded", "high_roll"];

interface OtherGamesProps {
  state: State;
  onChoose(preset: Preset): void;
  onClose(): void;
}

/** Those that this table could play. */
export default function OtherGames({ state, onChoose, onClose }: OtherGamesProps) {
  const presets = (ALL_PRESETS as Preset[]).filter(
    (preset) =>
      !USUAL_PRESETS.includes(preset) &&
      !(state.real_dice && NEED_THE_TAVERNS_DICE.includes(preset)) &&
      seatsOf(state).length <= (seatLimit({ preset }) ?? Infinity),
  );
  return (
    <Dialog title={t.app.lobby.otherGames} onClose={onClose}>
      <div className="board">
        <GameNotes presets={presets} chosen={state.preset} onChoose={onChoose} />
      </div>
    </Dialog>
  );
}
