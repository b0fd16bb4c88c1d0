import { useMemo, type PointerEvent } from "react";
import { t } from "@/kit/i18n";
import { percent } from "@/kit/i18n/format";
import { diceWords } from "@/games/farkle/loadout";
import type { Review, SeatState } from "@/protocol";
import { Crest, crestColour } from "@/kit/scene";
import { Name, Parchment } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import type { Lapse } from "@/features/backRoom/grades";
import { MarkSeal } from "../grading/Verdict";
import { Estimate, howSure } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import type { Playhead } from "./usePlayhead";
import "./chart.css";

/** A stroke of the pen for each seat, so that colour is not all that tells them apart. */
const DASHES = ["none", "7 4", "1 5", "10 4 1 4", "3 5", "14 5", "8 4 1 4 1 4", "1 4 1 9"];
const MOST_MARKED = 6;

function pen(seat: SeatState, place: number) {
  return { stroke: crestColour(seat), strokeDasharray: DASHES[place % DASHES.length] };
}

interface ChartProps {
  review: Review;
  seats: SeatState[];
  lapses: Lapse[];
  playhead: Playhead;
}

/** Everyone's chance of winning, move by move. It is also the replay's slider. */
export function ChanceChart({ review, seats, lapses, playhead: { at, last, go } }: ChartProps) {
  const { frames, exact } = review;
  const span = Math.max(last, 1);
  const chance = (frame: number, seat: string) => frames[frame]?.chances[seat] ?? 0;
  const spot = (frame: number, seat: string) =>
    variables({ across: frame / span, up: chance(frame, seat) });
  const lines = useMemo(
    () =>
      seats.map(({ id }) =>
        frames.map(({ chances }, x) => `${x},${(100 - 100 * (chances[id] ?? 0)).toFixed(1)}`),
      ),
    [frames, seats],
  );
  const marked = [...lapses].sort((a, b) => b.cost - a.cost).slice(0, MOST_MARKED);
  const standing = seats.map((seat) => `${seat.name} ${percent(chance(at, seat.id), 0)}`);

  function scrub(event: PointerEvent<HTMLElement>) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    go(Math.round(((event.clientX - left) / width) * span));
  }

  return (
    <Parchment
      className="chances"
      title={
        <>
          {t.advice.chance} <Estimate exact={exact} />
        </>
      }
    >
      <div className="chart">
        <div className="chart-scale" aria-hidden="true">
          {[1, 0.5, 0].map((level) => (
            <span key={level}>{percent(level, 0)}</span>
          ))}
        </div>
        <div
          className="chart-plot chart-scrubbed"
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            // A finger may be here only to scroll the page.
            if (event.pointerType !== "touch") scrub(event);
          }}
          onPointerMove={(event) =>
            event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)
          }
          onPointerUp={scrub}
        >
          <input
            type="range"
            min={0}
            max={last}
            value={at}
            aria-label={reviewWords().replay.controls}
            aria-valuetext={`${reviewWords().replay.moveOf(at, last)}: ${standing.join(", ")}`}
            onChange={(event) => go(event.target.valueAsNumber)}
          />
          <svg viewBox={`0 0 ${span} 100`} preserveAspectRatio="none" aria-hidden="true">
            {seats.map((seat, place) => (
              <polyline key={seat.id} points={lines[place]!.join(" ")} {...pen(seat, place)} />
            ))}
          </svg>
          <span className="chart-cursor" style={variables({ across: at / span })} />
          {marked.reverse().map((lapse) => (
            <span
              key={lapse.move}
              className="chart-spot chart-lapse"
              style={spot(lapse.move, lapse.seat)}
            >
              <MarkSeal decision={lapse} />
            </span>
          ))}
          {seats.map((seat) => (
            <span key={seat.id} className="chart-spot" style={spot(at, seat.id)}>
              <Crest {...seat} size="1.05em" />
            </span>
          ))}
        </div>
      </div>
      <ul className="plain-list chart-legend">
        {seats.map((seat, place) => (
          <li key={seat.id}>
            <svg className="chart-pen" viewBox="0 0 30 6" aria-hidden="true">
              <polyline points="1,3 29,3" {...pen(seat, place)} />
            </svg>
            <Crest {...seat} size="0.95em" />
            <Name>{seat.name}</Name> <b>{percent(chance(at, seat.id), 0)}</b>
          </li>
        ))}
      </ul>
      <p className="small-print">
        <span>
          {review.record.weights ? diceWords().review.estimate : !exact && howSure(review)}
        </span>{" "}
        <span className="chart-keys">{reviewWords().replay.keys}</span>
      </p>
    </Parchment>
  );
}
