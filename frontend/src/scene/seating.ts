/** A direction from the middle of the table: x to the right and y down, on the unit circle. */
export interface Bearing {
  x: number;
  y: number;
  /** Clockwise from the bottom of the screen. */
  degrees: number;
}

export function bearing(degrees: number): Bearing {
  const radians = (degrees * Math.PI) / 180;
  const round = (value: number) => Math.round(value * 1000) / 1000 + 0;
  return { x: round(-Math.sin(radians)), y: round(Math.cos(radians)), degrees };
}

/** Where each of `chairs` chairs stands, clockwise, with the one at `viewer` at the bottom. */
export function bearings(chairs: number, viewer: number): Bearing[] {
  const first = Math.max(viewer, 0);
  return Array.from({ length: chairs }, (_, place) =>
    bearing((((place - first + chairs) % chairs) * 360) / chairs),
  );
}
