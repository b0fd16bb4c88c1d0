import { t } from "@/kit/i18n";
import type { HighRollState, TableEvent } from "@/protocol";
import { nameOf, namesOf, narrateCompany } from "@/kit/tabletop/tale/narration";

export function sum(dice: readonly number[]): number {
  return dice.reduce((total, face) => total + face, 0);
}

/** An event of a High Roll table, in the tavern's voice. */
export function narrate(event: TableEvent, state: HighRollState): string | undefined {
  const say = t.game.say;
  switch (event.type) {
    case "rolled": {
      const [who, faces] = [nameOf(state, event.player), event.dice.join(", ")];
      return event.dice.length > 1
        ? say.rolledSum(who, faces, sum(event.dice))
        : say.rolled(who, faces);
    }
    case "dice_set":
      return say.diceSet(event.dice);
    case "round_opened":
      return say.roundOpened(event.round);
    case "round_ended":
      return event.winners.length
        ? say.roundWon(namesOf(state, event.winners), event.winners.length)
        : undefined;
    default:
      return narrateCompany(event, state);
  }
}
