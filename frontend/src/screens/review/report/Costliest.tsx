import { PageLink } from "@/kit/navigation/PageLink";
import { t } from "@/kit/i18n";
import type { Position, Review, SeatState } from "@/protocol";
import { Crest } from "@/kit/scene";
import { Button, Icon, Name, Parchment } from "@/kit/ui";
import { costliest, isJudged, type Lapse } from "@/features/backRoom/grades";
import { Compared, MarkWords } from "../grading/Verdict";
import { draftOf, labelsOf, toQuery } from "@/games/farkle/study";
import { Estimate } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import "./report.css";

interface CostliestProps {
  review: Review;
  seats: SeatState[];
  onShow(frame: number): void;
}

/** The first seat's are shown, and everyone else's are folded. */
export function Costliest({ review, seats, onShow }: CostliestProps) {
  const words = reviewWords().report;
  const [first, ...others] = seats.map((seat) => {
    const lapses = costliest(review, seat.id);
    return (
      <div key={seat.id}>
        {seats.length > 1 && (
          <h3>
            <Crest {...seat} />
            <Name>{seat.name}</Name>
          </h3>
        )}
        {!lapses.length && (
          <p className="soft">{isJudged(review, seat.id) ? words.flawless : words.tooFew}</p>
        )}
        <ol className="plain-list">
          {lapses.map((lapse) => (
            <Costly key={lapse.move} lapse={lapse} onShow={onShow} />
          ))}
        </ol>
        {seats.length === 1 && lapses[0] && (
          <p className="small-print lapse-figure">{`${labelsOf(lapses[0].best).title} ↑`}</p>
        )}
      </div>
    );
  });
  return (
    <Parchment
      title={
        <>
          {words.costliest} <Estimate exact={review.exact} />
        </>
      }
    >
      {first}
      {others.length > 0 && (
        <details className="fold">
          <summary>{words.theOthers}</summary>
          <div className="stack">{others}</div>
        </details>
      )}
    </Parchment>
  );
}

/** Practice's form has rivals, and no doubled keep, round or dice set aside. */
function fitsPractice({ scores, doubled, turns_played, triple }: Position): boolean {
  return scores.length > 1 && !(doubled ?? turns_played ?? triple);
}

function Costly({ lapse, onShow }: { lapse: Lapse } & Pick<CostliestProps, "onShow">) {
  const { report: words, practice } = reviewWords();
  const { move, played, best, position } = lapse;
  return (
    <li className="lapse">
      <div className="lapse-head">
        <p>
          <MarkWords decision={lapse} />
        </p>
        <Button icon="eye" onClick={() => onShow(move)}>
          {words.show(move)}
        </Button>
        {fitsPractice(position) && (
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
  );
}
