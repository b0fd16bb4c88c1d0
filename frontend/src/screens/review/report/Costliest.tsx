import { PageLink } from "@/kit/navigation/PageLink";
import { t } from "@/kit/i18n";
import type { Review, SeatState } from "@/protocol";
import { Crest } from "@/kit/scene";
import { Button, Icon, Name, Parchment } from "@/kit/ui";
import { costliest, isJudged } from "../grading/grades";
import { Compared, MarkWords } from "../grading/Verdict";
import { draftOf, toQuery } from "@/games/farkle/study";
import { Estimate } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import "./report.css";

interface CostliestProps {
  review: Review;
  seats: SeatState[];
  onShow(frame: number): void;
}

export function Costliest({ review, seats, onShow }: CostliestProps) {
  const { report: words, practice } = reviewWords();
  return (
    <Parchment
      className="stack"
      title={
        <>
          {words.costliest} <Estimate exact={review.exact} />
        </>
      }
    >
      {seats.map((seat) => {
        const lapses = costliest(review, seat.id);
        return (
          <div key={seat.id}>
            <h3>
              <Crest {...seat} />
              <Name>{seat.name}</Name>
            </h3>
            {!lapses.length && (
              <p className="soft">{isJudged(review, seat.id) ? words.flawless : words.tooFew}</p>
            )}
            <ol className="plain-list">
              {lapses.map(({ move, cost, played, best, position }) => (
                <li key={move} className="lapse">
                  <div className="lapse-head">
                    <p>
                      <MarkWords cost={cost} />
                    </p>
                    <Button icon="eye" onClick={() => onShow(move)}>
                      {words.show(move)}
                    </Button>
                    {/* Practice knows only plain dice. */}
                    {!position.loadouts && (
                      <PageLink
                        to={`practice${toQuery(draftOf(position))}`}
                        className="button button-round"
                        aria-label={`${practice.fromReview}: ${words.show(move)}`}
                        title={practice.fromReview}
                      >
                        <Icon name="hint" />
                      </PageLink>
                    )}
                  </div>
                  <Compared
                    position={position}
                    moves={[
                      [t.advice.move.played, played],
                      [t.advice.move.better, best],
                    ]}
                  />
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </Parchment>
  );
}
