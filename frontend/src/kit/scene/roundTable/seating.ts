import type { CSSProperties } from "react";
import { variables } from "@/kit/ui/variables";

/** A direction from the middle of the table: x to the right and y down, on the unit circle. */
export interface Bearing {
  x: number;
  y: number;
  /** Clockwise from the bottom of the screen. */
  degrees: number;
}

export function bearing(degrees: number): Bearing {
  const radians = (degrees * Math.PI) / 180;
  const round = (value: number) => Math.round(value * 1000) / 1000 + 0; // never -0
  return { x: round(-Math.sin(radians)), y: round(Math.cos(radians)), degrees };
}

/** Where each of `chairs` chairs stands, clockwise, with the one at `viewer` at the bottom. */
export function bearings(chairs: number, viewer: number): Bearing[] {
  const first = Math.max(viewer, 0);
  return Array.from({ length: chairs }, (_, place) =>
    bearing((((place - first + chairs) % chairs) * 360) / chairs),
  );
}

/** The bearing nearest to `degrees` that leaves elbow room to every chair. */
export function gapNear(degrees: number, chairs: number): Bearing {
  if (chairs === 0) return bearing(degrees);
  const apart = 360 / chairs;
  const elbow = Math.min(apart / 2, 38);
  // A tie goes to the side of the table: the top and the bottom are for the dice set aside.
  const nudged = degrees + Math.sign(90 - (degrees % 180));
  const chair = Math.floor(nudged / apart) * apart;
  return bearing(Math.min(Math.max(degrees, chair + elbow), chair + apart - elbow));
}

/** The custom properties by which the style sheets place a thing. */
export function towards({ x, y, degrees }: Bearing): CSSProperties {
  // How much further away a square's edge is than the circle within it.
  const toEdge = 1 / Math.max(Math.abs(x), Math.abs(y));
  return variables({ x, y, "to-edge": toEdge, turn: `${degrees}deg` });
}
