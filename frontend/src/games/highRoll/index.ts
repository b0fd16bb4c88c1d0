import { lazyPart } from "@/kit/ui/lazyPart";
import { DEFAULT_GAME } from "@/features/houseRules/houseRules";
import type { HighRollState } from "@/protocol";
import type { GameKind } from "@/games/kind";

export const highRoll: GameKind<HighRollState> = {
  presets: ["high_roll"],
  takesHouseRules: false,
  hasFixedSeats: true,
  View: lazyPart(() => import("./HighRollView")),
  // It has no coach and no turns to wait for, and a quick-play table is everyone's.
  settings: ({ quick }) => (quick ? [] : ["listed", "grows", "locked"]),
  takesLatecomers: () => false,
  nextGame: ({ quick }) => (quick ? undefined : DEFAULT_GAME),
  isUnplayed: ({ round }) => round === 0,
};
