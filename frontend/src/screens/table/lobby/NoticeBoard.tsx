import { Suspense, useState } from "react";
import { hasHouseRules } from "@/features/houseRules/game";
import { lazyPart } from "@/kit/ui/lazyPart";
import { sendAndShowRefusal } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import type { State } from "@/protocol";
import { Button } from "@/kit/ui";
import { gameOf } from "@/features/houseRules/houseRules";
import { kindOf, kindOfPreset } from "@/games";
import { GameNotes, USUAL_PRESETS, type Preset } from "./GameNotes";
import "./board.css";

const AskAboutRules = lazyPart(() => import("./AskAboutRules"));
const OtherGames = lazyPart(() => import("./OtherGames"));

/** The host's three usual games, with the rest a tap away. A guest sees the one that was chosen. */
export function NoticeBoard({ state, isHost }: { state: State; isHost: boolean }) {
  const words = t.app.lobby;
  const { HouseRules } = kindOf(state).lobby!;
  const chosen = state.preset as Preset;
  const [browsing, setBrowsing] = useState(false);
  const [wanted, setWanted] = useState<Preset>();

  function choose(preset: Preset) {
    setBrowsing(false);
    if (preset === chosen) return;
    if (hasHouseRules(state)) return setWanted(preset);
    // At most the order of play is changed, which goes along to any game that has one.
    const rules = kindOfPreset(preset).takesHouseRules ? gameOf(state).rules : undefined;
    sendAndShowRefusal({ type: "configure", preset, rules });
  }
  const more = isHost && (
    <Button icon="die" onClick={() => setBrowsing(true)}>
      {words.otherGames}
    </Button>
  );
  return (
    <section className="board notice-board stack" aria-labelledby="notice-board">
      <h2 id="notice-board" className={isHost ? "sr-only" : undefined}>
        {words.board}
      </h2>
      {isHost && <GameNotes presets={USUAL_PRESETS} chosen={chosen} onChoose={choose} />}
      {!(isHost && USUAL_PRESETS.includes(chosen)) && (
        <GameNotes presets={[chosen]} chosen={chosen} />
      )}
      {HouseRules ? <HouseRules state={state} isHost={isHost} beside={more} /> : more}
      <Suspense>
        {browsing && isHost && (
          <OtherGames state={state} onChoose={choose} onClose={() => setBrowsing(false)} />
        )}
        {wanted && isHost && (
          <AskAboutRules game={state} preset={wanted} onClose={() => setWanted(undefined)} />
        )}
      </Suspense>
    </section>
  );
}
