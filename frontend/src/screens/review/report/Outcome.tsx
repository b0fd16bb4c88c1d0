import { t } from "@/kit/i18n";
import { Crest } from "@/kit/scene";
import { Icon, Name, Parchment } from "@/kit/ui";
import type { Review, SeatState } from "@/protocol";
import { accuracyOf } from "@/features/backRoom/grades";
import { reviewWords } from "@/features/backRoom/words";
import { BesideBestPlay } from "@/features/daily/BesideBestPlay";
import { placesIn } from "@/games/farkle/study";
import { Accuracy } from "../grading/Accuracy";
import "./report.css";

/** As the table ranked them. A frame doesn't say who walked out, but the moves do. */
function inOrderOfPlaces({ frames, record }: Review): SeatState[] {
  const { state } = frames.at(-1)!;
  const players = state.players.map((seat) => ({
    ...seat,
    walked_out: record.moves.some((move) => move.type === "leave" && move.seat === seat.id),
  }));
  const places = placesIn({ ...state, phase: "finished", winners: record.winners, players });
  return players.sort((one, other) => places.get(one.id)! - places.get(other.id)!);
}

/** Who won, with what, and how well each of them played. */
export function Outcome({ review }: { review: Review }) {
  const seats = inOrderOfPlaces(review);
  const words = reviewWords().report;
  const won = ({ id }: SeatState) => seats.length > 1 && review.record.winners.includes(id);
  return (
    <Parchment title={words.result} className="stack">
      <ol className="plain-list outcome">
        {seats.map((seat) => {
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
                  {[
                    won(seat) && words.won,
                    t.game.moments.points(seat.score),
                    seat.walked_out && t.game.tags.left,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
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
