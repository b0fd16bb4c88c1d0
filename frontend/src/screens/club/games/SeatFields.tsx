import { useState, type ReactNode } from "react";
import { clubWords } from "@/features/clubs/words";
import { Button, isolate } from "@/kit/ui";
import { otherSign } from "@/kit/i18n/readScore";
import {
  withSeatChanged,
  outscoredWinner,
  withWinnerTicked,
  winners,
  type DraftSeat,
} from "./draft";

interface SeatFieldsProps {
  seats: DraftSeat[];
  onSeats(seats: DraftSeat[]): void;
  /** The first column. */
  who(seat: DraftSeat, at: number): ReactNode;
}

/** A row for each seat of a result: who, their score, and whether they won. */
export function SeatFields({ seats, onSeats, who }: SeatFieldsProps) {
  const words = clubWords().games;
  const won = winners(seats);
  const outscored = outscoredWinner(seats);
  const [typingAt, setTypingAt] = useState(0);
  const typing = seats[typingAt];
  if (seats.length === 0) return null;
  return (
    <>
      <div className="seat-fields">
        <span />
        <b aria-hidden="true">{words.score}</b>
        <b aria-hidden="true">{words.won}</b>
        {seats.map((seat, at) => (
          <div key={at}>
            {who(seat, at)}
            <input
              inputMode="numeric"
              autoComplete="off"
              aria-label={`${words.score}: ${seat.name}`}
              value={seat.score}
              onFocus={() => setTypingAt(at)}
              onChange={({ target }) =>
                onSeats(withSeatChanged(seats, at, { score: target.value }))
              }
            />
            <label className="choice">
              <input
                type="checkbox"
                aria-label={`${words.won}: ${seat.name}`}
                checked={won[at]}
                onChange={({ target }) => onSeats(withWinnerTicked(seats, at, target.checked))}
              />
            </label>
          </div>
        ))}
      </div>
      {/* A phone's number keys have no minus, and penalties can take a total below 0. */}
      {typing && (
        <Button
          variant="quiet"
          className="seat-sign"
          onMouseDown={(event) => event.preventDefault()} // so that the keys stay up
          onClick={() =>
            onSeats(withSeatChanged(seats, typingAt, { score: otherSign(typing.score) }))
          }
        >
          {`± ${words.sign(isolate(typing.name))}`}
        </Button>
      )}
      <p role="status" className={outscored ? "field-error" : "small-print"}>
        {outscored ? words.outscored(outscored.name) : words.whoWon}
      </p>
    </>
  );
}
