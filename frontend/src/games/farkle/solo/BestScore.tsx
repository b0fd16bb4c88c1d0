import { useEffect } from "react";
import { t } from "@/kit/i18n";
import type { FarkleState } from "@/protocol";
import { bestScore, keepIfBest, soloScore } from "./tenTurns";

/** After a game of Ten turns alone: how it stands against this browser's best. */
export function BestScore({ state, me }: { state: FarkleState; me: string }) {
  const score = soloScore(state, me);
  const { game } = state;
  useEffect(() => {
    if (score) keepIfBest(score, game);
  }, [score, game]);
  const best = bestScore();
  if (score === undefined || !(score || best.score)) return null;
  const isNew = score > best.score || best.game === game;
  return (
    <p role="status" className="centred">
      <b>{isNew ? t.app.door.newBest(score) : t.app.door.best(best.score)}</b>
    </p>
  );
}
