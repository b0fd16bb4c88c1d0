import { memo, useId } from "react";
import { gapNear, towards } from "./seating";
import "./props.css";

/** A gradient across a round thing, lit from the left. */
function Sheen({ id, stops }: { id: string; stops: string[] }) {
  return (
    <linearGradient id={id}>
      {stops.map((colour, place) => (
        <stop key={place} offset={place / (stops.length - 1)} stopColor={colour} />
      ))}
    </linearGradient>
  );
}

function Shadow({
  x,
  y,
  rx,
  ry,
  turn = 25,
}: Record<"x" | "y" | "rx" | "ry", number> & { turn?: number }) {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop offset=".55" stopColor="#0d0602" stopOpacity=".7" />
        <stop offset="1" stopColor="#0d0602" stopOpacity="0" />
      </radialGradient>
      <ellipse
        rx={rx}
        ry={ry}
        fill={`url(#${id})`}
        transform={`translate(${x} ${y}) rotate(${turn})`}
      />
    </>
  );
}

function Candle() {
  const id = useId();
  return (
    <>
      <div className="candle-light" />
      <svg viewBox="0 0 100 100">
        {" "}
        <Sheen id={`${id}brass`} stops={["#6b4713", "#e8bd62", "#a97826", "#4a2f0b"]} />
        <Sheen id={`${id}wax`} stops={["#d9b573", "#fff0c4", "#ecc985", "#ad7f42"]} />
        <Shadow x={51} y={68} rx={44} ry={35} turn={0} />
        <ellipse cx="15" cy="72" rx="9" ry="7" fill="none" stroke="#97691f" strokeWidth="4" />
        <ellipse cx="50" cy="68" rx="33" ry="25" fill="#3d2708" />
        <ellipse cx="50" cy="65" rx="33" ry="25" fill={`url(#${id}brass)`} stroke="#f3d488" />
        <ellipse cx="50" cy="65" rx="26" ry="19" fill="#4a2d0899" />
        <path d="M33 66c-3 9 8 9 12 12s12 3 14-1 13-4 8-12z" fill="#dcbb7c" />
        <path d="M38 36v30a12 9 0 0 0 24 0V36z" fill={`url(#${id}wax)`} />
        <path
          d="M39 38v14q2 4 4 0v-6q2-2 4 1v15q2.5 5 5 0V47q3-3 5-1v6q2 3 4 0V38z"
          fill="#fff3cf"
          stroke="#c79b56"
          strokeWidth=".5"
        />
        <ellipse cx="50" cy="36" rx="12.5" ry="9" fill="#fff4d0" />
        <ellipse cx="50" cy="36" rx="8" ry="5.5" fill="#ffcf6b" />
        <path d="M50 37v-7" stroke="#2a1505" strokeWidth="1.5" />
      </svg>

      <div className="candle-flame" />
    </>
  );
}

function Tankard() {
  const id = useId();
  return (
    <svg viewBox="0 0 100 100">
      <Sheen id={`${id}oak`} stops={["#4e2b10", "#a86d33", "#70411a", "#2c1708"]} />
      <Sheen id={`${id}iron`} stops={["#3a3530", "#c9bca4", "#5c554c", "#1e1b18"]} />
      <Shadow x={54} y={72} rx={46} ry={31} />
      <path d="M68 38c26-8 27 30 2 30" fill="none" stroke="#1e1208" strokeWidth="9" />
      <path d="M68 37c25-8 26 30 2 30" fill="none" stroke="#7a6e5e" strokeWidth="4.5" />
      <path d="M19 30l-3 40a29 21 0 0 0 58 0l-3-40z" fill={`url(#${id}oak)`} stroke="#1e1006" />
      <path d="M26 42l-2 42M38 48l-1 42M52 48l1 42M64 42l2 42" stroke="#1e1006" opacity=".7" />
      <path
        d="M18.3 39a26.7 19 0 0 0 53.4 0M16.5 64a28.5 20 0 0 0 57 0"
        fill="none"
        stroke={`url(#${id}iron)`}
        strokeWidth="5"
      />
      <ellipse cx="45" cy="30" rx="26" ry="19" fill="#b57c40" stroke="#2c1708" />
      <ellipse cx="45" cy="30" rx="21.5" ry="15" fill="#5e2c07" />
      <path
        d="M24 30c-2-8 7-13 12-13 5-4 14-3 18 0 7 0 13 6 11 11-5-2-8 0-10 3s-7 2-8 7c-1 4-4 6-8 7-1 5 0 13-4 13s-2-10-4-15c-5-3-8-8-7-13"
        fill="#f6e6bf"
      />
      <path
        d="M30 29a4 3 0 0 1 7-2M42 21a4 3 0 0 1 7 1M37 36a3 2 0 0 1 5-3M52 25a3 2 0 0 1 5-1"
        fill="none"
        stroke="#d4b67c"
        strokeWidth="1.2"
      />
      <path
        d="M54 38h.01M59 35h.01M51 41h.01"
        stroke="#e9c57f"
        strokeWidth="2"
        strokeLinecap="round"
      />
    </svg>
  );
}

const COINS = [
  [66, 40, 3],
  [38, 46, 6],
  [60, 62, 2],
  [27, 72, 1],
  [82, 76, 1],
  [47, 84, 1],
] as const;

function Coins() {
  const id = useId();
  return (
    <svg viewBox="0 0 100 100">
      <Sheen id={id} stops={["#ffe9a3", "#dfae45", "#a8741c"]} />
      {COINS.map(([x, y, height]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <Shadow x={2 + height} y={3 + height / 2} rx={15 + height} ry={12} />
          {Array.from({ length: height }, (_, level) => (
            <g key={level} transform={`translate(${((level * 5) % 3) - 1} ${level * -3})`}>
              <ellipse cy="2.4" rx="12" ry="9.5" fill="#7a4f10" stroke="#3d2506" strokeWidth=".6" />
              <ellipse rx="12" ry="9.5" fill={`url(#${id})`} />
              {level === height - 1 && (
                <path
                  d="M-9 0a9 7 0 1 1 0 .1M-5 0H5M0-4v8M-5-1.5v3M5-1.5v3M-2-4h4M-2 4h4"
                  fill="none"
                  stroke="#8a5a12"
                  strokeWidth="1.1"
                />
              )}
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

function Supper() {
  const id = useId();
  return (
    <svg viewBox="0 0 100 100">
      <Sheen id={`${id}pewter`} stops={["#a79c89", "#6f675b", "#403b34"]} />
      <Sheen id={`${id}crust`} stops={["#dda050", "#b06c26", "#6e3a11"]} />
      <Shadow x={52} y={58} rx={54} ry={45} turn={0} />
      <ellipse cx="48" cy="55" rx="44" ry="35" fill="#26221d" />
      <ellipse
        cx="48"
        cy="52"
        rx="44"
        ry="35"
        fill={`url(#${id}pewter)`}
        stroke="#bdb19a"
        strokeWidth=".8"
      />
      <ellipse cx="48" cy="53" rx="34" ry="26" fill="#1d181266" stroke="#2b261f" strokeWidth=".8" />
      <Shadow x={43} y={51} rx={31} ry={20} turn={-25} />
      <path
        d="M15 52c-4-16 28-36 44-27 14 10-6 28-22 32-10 3-20 2-22-5"
        fill={`url(#${id}crust)`}
        stroke="#4d280a"
        strokeWidth=".8"
      />
      <path
        d="M24 40q7 2 9 11-8-3-9-11M34 32q8 3 10 13-9-4-10-13M46 27q7 3 8 11-7-3-8-11"
        fill="#f6dca4"
      />
      <Shadow x={64} y={67} rx={23} ry={12} turn={-15} />
      <path d="M42 63l36-5v10l-36 5z" fill="#d3a238" />
      <path d="M42 63l25-19q10 4 11 14z" fill="#f5d676" />
      <path
        d="M56 66h.01M69 63h.01M64 54h.01"
        stroke="#b5832a"
        strokeWidth="3.5"
        strokeLinecap="round"
      />
      <path d="M36 87l56-6" stroke="#0007" strokeWidth="5" strokeLinecap="round" />
      <path d="M24 82l42-6 1 6q-26 6-43 0" fill="#cfc8b8" stroke="#3a352d" strokeWidth=".6" />
      <path d="M68 78l23-3" stroke="#3f200c" strokeWidth="6.5" strokeLinecap="round" />
      <path
        d="M66 74l1 9M76 77h.01M85 76h.01"
        stroke="#d2a74e"
        strokeWidth="2"
        strokeLinecap="round"
      />
    </svg>
  );
}

/** The leather dice cup, mouth up. */
export function Cup({ shadow }: { shadow?: boolean }) {
  const id = useId();
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <Sheen id={id} stops={["#3d150b", "#93431f", "#5c2410", "#230b05"]} />
      {shadow && <Shadow x={62} y={80} rx={42} ry={24} />}
      <path d="M19 26l7 52a24 16 0 0 0 48 0l7-52z" fill={`url(#${id})`} stroke="#170703" />
      <path
        d="M21 37a29 19 0 0 0 58 0M25 70a25 16 0 0 0 50 0"
        fill="none"
        stroke="#e0b877"
        strokeWidth="1.2"
        strokeDasharray="3 2.5"
      />
      <path
        d="M46 59l8 6m0-6l-8 6m0 2l8 6m0-6l-8 6m0 2l8 6m0-6l-8 6"
        stroke="#d0a362"
        strokeWidth="1.4"
      />
      <ellipse cx="50" cy="26" rx="31" ry="21" fill="#a85a2c" stroke="#170703" />
      <ellipse cx="50" cy="26" rx="26.5" ry="17" fill="#35130a" />
      <ellipse cx="48" cy="30" rx="22" ry="12.5" fill="#120502" />
    </svg>
  );
}

const THINGS = [
  ["supper", Supper, 58],
  ["tankard", Tankard, 240],
  ["coins", Coins, 303],
  ["candle", Candle, 120],
] as const;

/** What stands on the table, between the chairs. */
export const Props = memo(function Props({ chairs }: { chairs: number }) {
  return THINGS.map(([name, Thing, degrees]) => (
    <div
      key={name}
      className={`prop prop-${name}`}
      style={towards(gapNear(degrees, chairs))}
      aria-hidden="true"
    >
      <Thing />
    </div>
  ));
});
