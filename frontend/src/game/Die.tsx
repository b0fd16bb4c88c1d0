import { memo, type CSSProperties } from "react";
import "./die.css";

/** The four faces around each top face. Opposite faces add up to seven. */
const SIDES = [
  [2, 3, 5, 4],
  [1, 4, 6, 3],
  [1, 2, 6, 5],
  [1, 5, 6, 2],
  [1, 3, 6, 4],
  [2, 4, 5, 3],
];

export function variables(values: Record<string, string | number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

/** A bone cube, `--die` wide, with `face` on top. It tumbles when its parent has `data-tumbling`. */
export const Cube = memo(function Cube({ face, yaw }: { face: number; yaw: number }) {
  const spin = face % 2 ? 1 : -1;
  return (
    <span className="die-flight" style={variables({ yaw: `${yaw}deg`, spin })}>
      <span className="die-shadow" />
      <span className="die-lift">
        <span className="die-cube">
          <span className={`die-top pips pips-${face}`} />
          <span className={`die-bottom pips pips-${7 - face}`} />
          {SIDES[face - 1]?.map((side, quarter) => {
            // The candle stands to the left, so a side darkens as it turns to the right.
            const dark = 0.44 - 0.22 * Math.sin(((yaw + quarter * 90) * Math.PI) / 180);
            const style = variables({ quarter, dark: dark.toFixed(2) });
            return <span key={side} className={`die-side pips pips-${side}`} style={style} />;
          })}
        </span>
      </span>
    </span>
  );
});
