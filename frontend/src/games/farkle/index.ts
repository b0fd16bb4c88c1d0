// What any screen may use of Farkle. A first visit fetches all of it, but for what is `lazy`.
import { seatLimit } from "@/features/houseRules/game";
import { inPlay } from "@/kit/net/state";
import type { FarkleState } from "@/protocol";
import type { GameKind, Setting } from "@/games/kind";
import { Afterwards } from "./Afterwards";
import { coachFor } from "./coach/coachFor";
import { FarkleView } from "./FarkleView";
import { Loadouts } from "./loadout/lazily";
import { BigPanels, Seal, StillPlain } from "./lobby/panels";
import { HouseRulesNote } from "./lobby/HouseRulesNote";
import { narrate } from "./narration";
import { PRESETS } from "./rules/GameChoice";
import { RulesButton } from "./rules/HowToPlay";
import { WhatIsFarkle } from "./rules/WhatIsFarkle";

export { RulesEditor } from "./editor/RulesEditor";
export { ReviewLink } from "./Afterwards";
export { GameChoice, PRESETS } from "./rules/GameChoice";
export { TEN_TURNS, titleOf, useBestScore } from "./solo/tenTurns";
export { WhatIsFarkle };
export * from "./pad/lazily";

const SETTINGS: Setting[] = ["hints", "listed", "grows", "locked"];

const ENDS_A_TURN = ["ordered", "banked", "farkled", "undone", "last_round", "overtime", "won"];
const IN_A_RECAP = [...ENDS_A_TURN, "joined", "left"];

export const farkle: GameKind<FarkleState> = {
  presets: PRESETS,
  takesHouseRules: true,
  View: FarkleView,
  Primer: WhatIsFarkle,
  coachFor,
  Afterwards,
  SmallPrint: Seal,
  recap: (event, state) => (IN_A_RECAP.includes(event.type) ? narrate(event, state) : undefined),
  settings: (state) => SETTINGS.filter((name) => name !== "grows" || !seatLimit(state)),
  takesLatecomers: (state) => inPlay(state) && !(state.last_round ?? state.overtimes),
  nextGame: ({ phase, preset, rules }) => (phase === "finished" ? { preset, rules } : undefined),
  lobby: {
    // One person may keep score alone, or play so many turns for a high score.
    seatsNeeded: ({ real_dice, rules }) => (real_dice || rules?.turns ? 1 : 2),
    Help: RulesButton,
    Remark: StillPlain,
    Preparations: Loadouts,
    HouseRules: HouseRulesNote,
    BigPanels,
  },
};
