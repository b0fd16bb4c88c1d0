/** How a die reaches its spot: from (x, y) die widths away, as the `place`th out of the cup. */
export interface Flight {
  x: number;
  y: number;
  place: number;
}

/** From the cup until the last die lies still. */
export const THROW_MS = 620;

const TILT = 21;
/** Along the way: [time, share of the distance left, height above the table]. */
const BOUNCES = [
  [0, 1, -1],
  [0.22, 0.62, 1],
  [0.44, 0.28, 0],
  [0.6, 0.13, 0.45],
  [0.78, 0.03, 0],
  [1, 0, 0],
] as const;

export function pose(yaw: number, pitch = 0, roll = 0): string {
  return `rotateX(${TILT + pitch}deg) rotateY(${roll}deg) rotateZ(${yaw}deg)`;
}

/** Plain numbers, not CSS variables: the compositor plays them, and the page has no style to work out. */
export function tumble(body: Element, cube: Element, yaw: number, { x, y, place }: Flight): void {
  const timing = { duration: 480, delay: 50 + place * 16, fill: "backwards" } as const;
  const path = BOUNCES.map(([offset, left, height]) => ({
    offset,
    opacity: offset ? 1 : 0,
    transform: `translate(${x * left * 112}%, ${y * left * 112 - height * 30}%) scale(${1 + height * 0.3})`,
  }));
  // It rolls the way it travels, with a twist of its own.
  const [far, twist] = [Math.hypot(x, y) || 1, place % 2 ? 1 : -1];
  const start = pose(
    yaw + twist * 130,
    (-470 * y) / far + twist * 100,
    (470 * x) / far + twist * 160,
  );
  body.animate(path, timing);
  cube.animate(
    { transform: [start, pose(yaw)] },
    { ...timing, easing: "cubic-bezier(0.3, 0.45, 0.6, 1)" },
  );
}
