import { t } from "@/kit/i18n";
import { Crest } from "@/kit/scene";
import { Icon, Name, Parchment } from "@/kit/ui";
import type { Review, SeatState } from "@/protocol";
import { accuracyOf } from "@/features/backRoom/grades";
import { reviewWords } from "@/features/backRoom/words";
import { BesideBestPlay } from "@/features/daily/BesideBestPlay";
import { Accuracy } from "../grading/Accuracy";
import "./report.css";

/** Who won, with what, and how well each of them played. */
export function Outcome({ review, seats }: { review: Review; seats: SeatState[] }) {
  const words = reviewWords().report;
  const won = ({ id }: SeatState) => seats.length > 1 && review.record.winners.includes(id);
  const ranked = [...seats].sort((a, b) => Number(won(b)) - Number(won(a)) || b.score - a.score);
  return (
    <Parchment title={words.result} className="stack">
      <ol className="plain-list outcome">
        {ranked.map((seat) => {
          const accuracy = accuracyOf(review, seat.id);
          return (
            <li key={seat.id}>
              <Crest {...seat} />
              <p>
                <b>
                  <Name>{seat.name}</Name>
                </b>{" "}
                {won(seat) && <Icon name="crown" />}
                <small>
                  {`${won(seat) ? `${words.won} · ` : ""}${t.game.moments.points(seat.score)}`}
                </small>
              </p>
              {accuracy !== undefined && (
                <>
                  <span className="small-print">{words.accuracy}</span>
                  <Accuracy value={accuracy} />
                </>
              )}
            </li>
          );
        })}
      </ol>
      {review.best_play !== undefined && (
        <BesideBestPlay score={seats[0]!.score} bestPlay={review.best_play} />
      )}
    </Parchment>
  );
}
