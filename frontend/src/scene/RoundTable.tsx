import type { CSSProperties, ReactNode } from "react";
import { t } from "../i18n";
import type { BotLevel } from "../protocol";
import { Crest } from "./Crest";
import { bearings, type Bearing } from "./seating";
import "./table.css";

/** A `SeatState` will do. */
export interface TableSeat {
  id: string;
  name: string;
  crest: number;
  bot?: BotLevel;
  /** A second line on the name plate: a score, "Host". */
  caption?: ReactNode;
  /** A tag on the crest: "Away". */
  tag?: ReactNode;
  /** The table waits for this seat. */
  active?: boolean;
  dim?: boolean;
}

export interface RoundTableProps {
  /** Clockwise. */
  seats?: readonly TableSeat[];
  /** The id of the seat at the bottom; the first unless given. */
  viewer?: string;
  /** How many chairs in all. Those beyond `seats` stand empty. */
  chairs?: number;
  /** Takes the parent's height as well as its width. Otherwise it is square. */
  fill?: boolean;
  className?: string;
  /** Stands in the middle of the table. */
  children?: ReactNode;
}

export function towards({ x, y, degrees }: Bearing): CSSProperties {
  return { "--x": x, "--y": y, "--turn": `${degrees}deg` } as CSSProperties;
}

export function RoundTable({
  seats = [],
  viewer,
  chairs = 0,
  fill,
  className = "",
  children,
}: RoundTableProps) {
  const places = bearings(
    Math.max(chairs, seats.length),
    seats.findIndex((seat) => seat.id === viewer),
  );
  return (
    <div className={`round-table ${fill ? "round-table-fill" : ""} ${className}`}>
      <div className="table-stage">
        <div className="table-top" />
        <ul className="plain-list" aria-label={t.game.seats}>
          {seats.map((seat, place) => (
            <li key={seat.id} className="seat" style={towards(places[place]!)}>
              <Crest crest={seat.crest} bot={seat.bot} />
              <bdi>{seat.name}</bdi>
            </li>
          ))}
        </ul>
        <div className="table-middle">{children}</div>
      </div>
    </div>
  );
}
