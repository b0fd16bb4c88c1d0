import { use, useEffectEvent, useLayoutEffect, useRef } from "react";
import { prefersReducedMotion } from "@/kit/browser/motion";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import { pose, tumble, type Flight } from "./tumble";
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

interface CubeProps {
  face: number;
  yaw: number;
  flight?: Flight;
  /** Of a loaded die. */
  kind?: string;
}

/** A bone cube, `--die` wide, with `face` on top. It tumbles in when it is given a flight. */
export function Cube({ face, yaw, flight, kind }: CubeProps) {
  const { paint } = use(DieKinds);
  const body = useRef<HTMLSpanElement>(null);
  const cube = useRef<HTMLSpanElement>(null);
  const up = face || 1; // a joker is on the side of the 1
  const flying = Boolean(flight);
  const launch = useEffectEvent(() => {
    if (flight && !prefersReducedMotion()) tumble(body.current!, cube.current!, yaw, flight);
  });
  useLayoutEffect(() => launch(), [flying]);
  return (
    <span ref={body} className="die-flight">
      <span className="die-shadow" style={{ rotate: `${yaw}deg` }} />
      <span className="die-lift">
        <span
          ref={cube}
          className="die-cube"
          data-loaded={paint(kind, face) && ""}
          style={{ transform: pose(yaw) }}
        >
          <span className={`die-top pips pips-${face}`} style={paint(kind, face)} />
          <span className={`die-bottom pips pips-${7 - up}`} style={paint(kind, 7 - up, true)} />
          {SIDES[up - 1]?.map((side) => (
            <span
              key={side}
              className={`die-side pips pips-${side}`}
              style={paint(kind, side, true)}
            />
          ))}
        </span>
      </span>
    </span>
  );
}
