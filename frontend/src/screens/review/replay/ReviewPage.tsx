import { useMemo, useState } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { explain } from "@/kit/server/refusals";
import { Refused } from "@/kit/net/link";
import { LOADED, useCatalogue } from "@/games/farkle/loadout";
import { useAnswer } from "@/kit/net/useRead";
import { Button, Parchment } from "@/kit/ui";
import { askReview } from "@/features/backRoom/askReview";
import { checkRecord, evidenceFor } from "../check/checks";
import { DiceCheck } from "../check/DiceCheck";
import { Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import { soloWords } from "@/features/daily/words";
import { Replay } from "./Replay";

/** A long game is slow to grade, and may wait behind others. */
const PATIENCE_MS = 30_000;

export default function ReviewPage({ game }: { game: string }) {
  const words = reviewWords().replay;
  const [tries, setTries] = useState(0);
  const { answer: review, failure } = useAnswer(["review", game, tries], () => askReview(game), {
    patienceMs: PATIENCE_MS,
  });
  const catalogue = useCatalogue(Boolean(review?.record.weights));
  const findings = useMemo(
    () => review && (review.sealed_until ? [] : checkRecord(review, evidenceFor(game), catalogue)),
    [review, game, catalogue],
  );

  if (review?.frames.length && findings)
    return (
      <DieKinds value={LOADED}>
        <Replay {...{ game, review, findings }} />
      </DieKinds>
    );
  return (
    <Study title={words.title}>
      {!review && !failure ? (
        <Parchment nailed className="centred">
          <p role="status">{words.loading}</p>
        </Parchment>
      ) : review && findings ? (
        <DiceCheck record={review.record} findings={findings} />
      ) : (
        <NoReview failure={failure} onRetry={() => setTries(tries + 1)} />
      )}
    </Study>
  );
}

function NoReview({ failure, onRetry }: { failure: unknown; onRetry(): void }) {
  const words = reviewWords().replay;
  const unknown =
    failure instanceof Refused && ["no_such_game", "not_found"].includes(failure.code);
  const sealed = failure instanceof Refused && failure.code === "sealed";
  const [title, why] = sealed
    ? [soloWords().sealed, soloWords().sealedWhy]
    : unknown
      ? [words.unknown, words.unknownWhy]
      : [words.failed, explain(failure)];
  return (
    <Parchment nailed title={title} className="stack centred">
      <p role="alert">{why}</p>
      <div className="button-row">
        <PageLink to="" className="button button-brass">
          {reviewWords().games.play}
        </PageLink>
        <Button onClick={onRetry}>{reviewWords().retry}</Button>
      </div>
    </Parchment>
  );
}
