import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { t } from "@/kit/i18n";
import { address } from "@/kit/net/address";
import { player } from "@/kit/net/identity";
import type { TableProps } from "@/kit/net/link";
import { Icon } from "@/kit/ui";
import type { FarkleState } from "@/protocol";
import { countsForBestScore } from "./solo/tenTurns";

const SoloResult = lazyPart(() => import("./solo/SoloResult"));

export function Afterwards({ link, state }: TableProps<FarkleState>) {
  return (
    <>
      <Suspense>{countsForBestScore(state, link.me) && <SoloResult state={state} />}</Suspense>
      <ReviewLink game={state.game} />
    </>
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
