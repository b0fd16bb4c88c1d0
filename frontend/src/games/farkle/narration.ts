import { t } from "@/kit/i18n";
import type { FarkleState, TableEvent } from "@/protocol";
import { facesInWords } from "@/kit/scene/emblems/faces";
import { nameOf, namesOf, narrateCompany } from "@/kit/tabletop/tale/narration";
import { charmTold } from "./charms/told";
import { lostTie, victory, whyOvertime } from "./ending";
import { houseRulesOf, playsAlone, unusualGoal } from "./goal";
import { jokersAs } from "./turn/keep";

/** An event of a Farkle table, in the tavern's voice. */
export function narrate(event: TableEvent, state: FarkleState): string | undefined {
  const say = t.game.say;
  const rarer = t.variants;
  const { penalty_repeats, every_farkle, ending } = houseRulesOf(state);
  const who = "player" in event ? nameOf(state, event.player) : "";
  // By the event alone, so that everyone reads the same remark, and again after a reload.
  const remark = (remarks: string[], points: number) =>
    remarks[Math.floor(points / 50 + who.length) % remarks.length];
  switch (event.type) {
    case "started":
      return unusualGoal(state) ?? say.started(state.target);
    case "rolled":
      if (event.typed) return rarer.say.typedThrow(who, event.dice.join(", "));
      return (event.opening ? say.openingDie : say.rolled)(who, facesInWords(event.dice));
    case "tied":
      return say.tied(namesOf(state, event.players));
    case "ordered":
      return say.ordered(nameOf(state, event.players[0] ?? ""));
    case "kept":
      return `${say.kept(who, facesInWords(event.dice), event.points)} ${jokersAs(event)}`.trim();
    case "charmed":
      return charmTold(event, state);
    case "hot_dice":
      return say.hotDice(who);
    case "piggybacked":
      return say.piggybacked(who, event.points);
    case "farkled": {
      const inARow = penalty_repeats ? rarer.repeats : say;
      const fine =
        event.penalty && (every_farkle ? rarer.everyFarkle : inARow).penalty(event.penalty);
      const comment = event.whole
        ? rarer.say.whole
        : !fine && remark(say.farkleRemarks, event.lost);
      return [say.farkled(who, event.lost), fine, comment].filter(Boolean).join(" ");
    }
    case "banked": {
      const banked = say.banked(who, event.points, event.score);
      if (event.whole) return `${banked} ${rarer.say.whole}`;
      return event.points >= 1000 ? `${banked} ${remark(say.richRemarks, event.points)}` : banked;
    }
    case "missed":
      return `${rarer.tries.missed} ${rarer.tries.left(event.tries_left)}`;
    case "passed":
      return rarer.say.passed(who);
    case "corrected":
      return rarer.say.corrected(who, event.was, event.score);
    case "mended":
      return rarer.say.mended(who, event.was, event.points, event.score);
    case "undone":
      return rarer.say.undone[event.move === "mend" ? "correct" : event.move](who, event.score);
    case "last_round":
      if (ending === "unbeaten")
        return `${t.game.moments.lastRound} ${rarer.unbeaten(who, event.score)}`;
      return say.lastRound(who, event.score);
    case "last_round_off":
      return say.lastRoundOff;
    case "overtime":
      return `${t.game.moments.overtime} ${whyOvertime(event, state)}`;
    case "won":
      if (event.instant) return rarer.instant.won(who);
      if (playsAlone(state) || state.winners.length > 1) return victory(state);
      return `${say.won(who)} ${lostTie(state)}`.trim();
    default:
      return narrateCompany(event, state);
  }
}
