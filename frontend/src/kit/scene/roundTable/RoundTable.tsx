import type { ReactNode } from "react";
import { t } from "@/kit/i18n";
import { variables } from "@/kit/ui/variables";
import type { BotLevel } from "@/protocol";
import { Crest } from "../emblems/Crest";
import { bearings, towards } from "./seating";
import { Tableware } from "./Tableware";
import "./table.css";
import "./seat.css";

/** A `SeatState` will do. */
interface TableSeat {
  id: string;
  name: string;
  crest: number;
  bot?: BotLevel;
  regular?: string;
  /** A second line on the name plate: a score, "Host". */
  caption?: ReactNode;
  /** A tag on the crest: "Away". */
  tag?: ReactNode;
  /** The table waits for this seat. */
  active?: boolean;
  dim?: boolean;
}

interface RoundTableProps {
  /** Clockwise. */
  seats?: readonly TableSeat[];
  /** The id of the seat at the bottom; the first unless given. */
  viewer?: string;
  /** How many chairs in all. Those beyond `seats` stand empty. */
  chairs?: number;
  /** Takes the parent's height as well as its width. Otherwise it is square. */
  fill?: boolean;
  /** Laid over the whole table, whose lengths (`--table`, `--die`) it may use. */
  overlay?: ReactNode;
  /** Stands in the middle of the table. */
  children?: ReactNode;
}

/** A name may take two lines, and looks best broken between words. */
function lettersInLine(name: string): number {
  return Math.max(1, name.length / 2, ...name.split(" ").map((word) => word.length));
}

export function RoundTable(props: RoundTableProps) {
  const { seats = [], viewer, chairs = 0, fill, overlay, children } = props;
  const count = Math.max(chairs, seats.length);
  const places = bearings(
    count,
    seats.findIndex((seat) => seat.id === viewer),
  );
  return (
    <div className={fill ? "round-table round-table-fill" : "round-table"}>
      <div
        className="table-stage"
        data-crowded={count > 5 || undefined}
        data-packed={count > 8 || undefined}
      >
        <div className="table-furniture">
          {places.map((place, chair) => (
            <div key={chair} className="chair" style={towards(place)} />
          ))}
          <div className="table-top" />
        </div>
        <Tableware chairs={count} />
        {places.slice(seats.length).map((place) => (
          <div key={place.degrees} className="seat seat-empty" style={towards(place)} />
        ))}
        {seats.length > 0 && (
          <ul className="plain-list" aria-label={t.game.seats}>
            {seats.map((seat, place) => (
              <li
                key={seat.id}
                className="seat"
                style={towards(places[place]!)}
                aria-current={seat.active || undefined}
                data-dim={seat.dim || undefined}
              >
                <Crest {...seat} />
                <div className="seat-plate">
                  <bdi
                    className="seat-name"
                    translate="no"
                    title={seat.name}
                    style={variables({ letters: lettersInLine(seat.name) })}
                  >
                    {seat.name}
                  </bdi>
                  {seat.caption !== undefined && (
                    <span className="seat-caption">{seat.caption}</span>
                  )}
                </div>
                {seat.tag && <span className="seat-tag">{seat.tag}</span>}
              </li>
            ))}
          </ul>
        )}
        {children && <div className="table-middle">{children}</div>}
        {overlay}
      </div>
    </div>
  );
}
