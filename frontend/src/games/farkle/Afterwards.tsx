import { useEffect } from "react";
import { t } from "@/kit/i18n";
import { address } from "@/kit/net/address";
import { player } from "@/kit/net/identity";
import type { TableProps } from "@/kit/net/link";
import { Icon } from "@/kit/ui";
import type { FarkleState } from "@/protocol";
import { bestScore, keepIfBest, soloScore } from "./solo/tenTurns";

export function Afterwards({ link, state }: TableProps<FarkleState>) {
  return (
    <>
      <BestScore state={state} me={link.me} />
      <ReviewLink game={state.game} />
    </>
  );
}

/** After a game of Ten turns alone: how it stands against this browser's best. */
function BestScore({ state, me }: { state: FarkleState; me: string }) {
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

/** It opens a tab of its own, so that the player is still at the table for the next game. */
export function ReviewLink({ game }: { game?: string }) {
  if (!game) return null;
  return (
    <a
      className="button"
      href={address(`g/${game}`).href}
      target="_blank"
      // A guest is known only to this tab's storage, which the new tab copies from an opener.
      rel={player.isGuest() ? "opener" : undefined}
      title={t.advice.reviewInNewTab}
    >
      <Icon name="chart" />
      {t.advice.review}
    </a>
  );
}
