import type { CSSProperties } from "react";
import { towards, type Bearing } from "@/kit/scene/roundTable/seating";
import { useTapGuard } from "@/kit/ui";
import { Cube } from "./Die";

/** Places a die, in die widths from the middle of its group. */
export function at(x: number, y: number): CSSProperties {
  return { transform: `translate(${x.toFixed(2)}em, ${y.toFixed(2)}em)` };
}

const HUDDLE = [
  [0.5, -0.45, 12, 3],
  [1.65, -0.62, -20, 6],
  [0.72, 0.72, -9, 2],
  [1.85, 0.52, 24, 4],
  [2.85, -0.1, 5, 1],
  [1.5, 1.62, -30, 5],
] as const;

interface UnthrownProps {
  count: number;
  /** Of each die, where they are loaded. */
  kinds?: readonly string[];
  onRoll?: () => void;
}

/** The cup, and the dice that wait beside it. A tap on it rolls, as the button does. */
export function Unthrown({ count, kinds, onRoll }: UnthrownProps) {
  // The cup appears where a tap has just cleared a farkle away.
  const guard = useTapGuard(onRoll && "ready");
  return (
    <div
      className="unthrown"
      aria-hidden="true"
      data-ready={onRoll ? "" : undefined}
      onClick={onRoll}
      {...guard}
    >
      <div className="cup" />
      {HUDDLE.slice(0, count).map(([x, y, yaw, face], place) => (
        <span key={face} className="die" style={at(x, y)}>
          <Cube face={face} yaw={yaw} kind={kinds?.[place]} />
        </span>
      ))}
    </div>
  );
}

interface SeatDiceProps {
  dice: readonly number[];
  tumbling: boolean;
  /** What a screen reader is told, once they have settled. */
  label: string;
  kind?: "counter" | "garbage";
  from: Bearing;
}

const CLUSTERS = [
  [[0, 0]],
  [
    [-0.62, -0.1],
    [0.62, 0.1],
  ],
  [
    [-0.62, -0.5],
    [0.62, -0.6],
    [0, 0.62],
  ],
  [
    [-0.6, -0.66],
    [0.64, -0.56],
    [-0.64, 0.58],
    [0.6, 0.68],
  ],
];

/** Up to four dice in front of a seat: its opening die, or its throw in High Roll. */
export function SeatDice({ dice, tumbling, label, kind, from }: SeatDiceProps) {
  return (
    <div
      className="seat-dice on-table"
      style={towards(from)}
      role="img"
      aria-label={label}
      aria-hidden={tumbling || undefined}
      data-tumbling={tumbling || undefined}
      data-count={dice.length}
    >
      {CLUSTERS[dice.length - 1]?.map(([x = 0, y = 0], place) => (
        <span key={place} className="die" data-kind={kind} style={at(x, y)}>
          <Cube
            face={dice[place]!}
            yaw={((dice[place]! * 17 + place * 29) % 44) - 22}
            flight={tumbling ? { x: from.x * 2, y: from.y * 2, place } : undefined}
          />
        </span>
      ))}
    </div>
  );
}
