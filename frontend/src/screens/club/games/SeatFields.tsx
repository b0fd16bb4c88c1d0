import type { ReactNode } from "react";
import { clubWords } from "@/features/clubs/words";
import { changed, type DraftSeat } from "./draft";

const MOST_POINTS = 10_000_000;

interface SeatFieldsProps {
  seats: DraftSeat[];
  onSeats(seats: DraftSeat[]): void;
  /** The first column. */
  who(seat: DraftSeat, at: number): ReactNode;
}

/** A row for each seat of a result: who, their score, and whether they won. */
export function SeatFields({ seats, onSeats, who }: SeatFieldsProps) {
  const words = clubWords().games;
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
              type="number"
              min={-MOST_POINTS}
              max={MOST_POINTS}
              aria-label={`${words.score}: ${seat.name}`}
              value={seat.score}
              onChange={({ target }) => onSeats(changed(seats, at, { score: target.value }))}
            />
            <label className="choice">
              <input
                type="checkbox"
                aria-label={`${words.won}: ${seat.name}`}
                checked={seat.won}
                onChange={({ target }) => onSeats(changed(seats, at, { won: target.checked }))}
              />
            </label>
          </div>
        ))}
      </div>
      <p className="small-print">{words.whoWon}</p>
    </>
  );
}
