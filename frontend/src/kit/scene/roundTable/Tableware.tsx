import { memo } from "react";
import { gapNear, towards } from "./seating";
import "./tableware.css";

const THINGS = [
  ["supper", 58],
  ["tankard", 240],
  ["coins", 303],
  ["candle", 120],
] as const;

/** What stands on the table, between the chairs. */
export const Tableware = memo(function Tableware({ chairs }: { chairs: number }) {
  return THINGS.map(([name, degrees]) => (
    <div
      key={name}
      className={`prop prop-${name}`}
      style={towards(gapNear(degrees, chairs))}
      aria-hidden="true"
    >
      {name === "candle" && <div className="candle-light" />}
      <div className="prop-picture" />
      {name === "candle" && <div className="candle-flame" />}
    </div>
  ));
});
