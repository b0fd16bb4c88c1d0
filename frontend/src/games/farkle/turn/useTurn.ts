import type { TableLink } from "@/kit/net/link";
import { seatToPlay } from "@/kit/net/state";
import type { Scene } from "../animation/steps";
import { useRules } from "@/features/houseRules/useRules";
import { comesLifted, facesAt, judge, type Verdict } from "./keep";
import { useLifted } from "./useLifted";

/** What the seat to move stands to bank: the tray, and the dice on their way there. */
function atStakeIn({ turn, dice, moment }: Scene, verdict: Verdict): number {
  if (moment && moment.type !== "hot_dice" && moment.type !== "missed") return 0;
  const inHand = dice !== "tumbling" && turn.dice.length > 0 && verdict.kind === "legal";
  return turn.points + (inHand ? verdict.option.points : 0);
}

/** The turn that is shown, with the dice that are lifted. This browser picks for `person`'s seats. */
export function useTurn(link: TableLink, scene: Scene, person: string) {
  const { state } = scene;
  const rules = useRules(state.preset, state.rules);
  const diceCount = rules?.dice ?? 6;
  // Real dice were picked on the table, and mostly all that score.
  const startWithAll = state.turn.typed
    ? state.turn.dice.length > 0
    : comesLifted(state.turn, diceCount);
  const lifting = useLifted(link, state, person, startWithAll);
  const keep = facesAt(state.turn.dice, lifting.lifted);
  const verdict = judge(state.turn, keep);
  const seat = seatToPlay(state, person);
  return { ...lifting, rules, diceCount, seat, keep, verdict, atStake: atStakeIn(scene, verdict) };
}

export type Turn = ReturnType<typeof useTurn>;
