import { enter } from "@/features/entering/enter";
import type { Game } from "@/features/houseRules/game";
import type { Command } from "@/kit/net/link";
import { isAway } from "@/kit/net/session";
import { session } from "@/kit/server/connection";
import { startAlone, type Company } from "../alone/games";
import { keepRules, rulesAtHand } from "../book/rulebooks";

/** How long to wait for a table before scoring on this device instead. */
const PATIENCE_MS = 5000;

/** Opens a table by `create`. If the tavern is away, the game begins on this device instead. */
export async function startScoring(create: Command, game: Game, company: Company): Promise<void> {
  const mustGoAlone = () => isAway(session.view.get()) || session.view.get().stalled;
  if (mustGoAlone()) return startAlone(game, company);
  keepRules(game).catch(() => undefined);

  let gaveUp = false;
  function giveUp() {
    if (gaveUp || !rulesAtHand(game)) return;
    gaveUp = true;
    session.withdraw("create");
  }
  const timer = setTimeout(giveUp, PATIENCE_MS);
  const stop = session.view.subscribe(() => mustGoAlone() && giveUp());
  try {
    await enter(create);
  } catch (error) {
    if (!gaveUp) throw error;
    startAlone(game, company);
  } finally {
    clearTimeout(timer);
    stop();
  }
}
