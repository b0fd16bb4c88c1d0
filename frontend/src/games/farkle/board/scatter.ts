/** Where a die lies, in die widths from the middle of the table, and how it is turned. */
interface Spot {
  x: number;
  y: number;
  yaw: number;
}

const HALF_WIDTH = 1.7;
const HALF_HEIGHT = 1.4;
/** The most that |x| + |y| may be: on a short phone, four of eight seats stand in the corners. */
const CORNER = 2.5;
/** Far enough apart that two turned dice never touch, nor do their targets. */
const APART = 1.4;
const ROUNDS = 20;

/** Ways in which six dice fit. Finding one by chance takes thousands of tries, which a phone feels. */
// prettier-ignore
const STARTS: [x: number, y: number][][] = [
  [[0.2, 0.5], [0, -1], [-1.5, -0.9], [1.7, 0.6], [-1.4, 0.6], [1.5, -0.9]],
  [[-0.2, -0.6], [0, 1.1], [1.3, 0.1], [-1.7, -0.7], [-1.5, 0.8], [1.1, -1.3]],
  [[1.4, -0.2], [-0.1, 0], [-1.3, 0.9], [-1.6, -0.6], [0.3, 1.4], [0.4, -1.4]],
  [[-1.4, -0.6], [0.3, 1.3], [1.7, 0.1], [1, -1.3], [0.1, -0.1], [-1.2, 0.9]],
  [[-0.4, 0], [1.7, -0.4], [0.4, -1.2], [1.2, 1.1], [-1.3, -1.1], [-1.4, 1]],
  [[-0.1, -0.2], [1.5, 0.7], [1, -1.1], [-1.5, 0.6], [-1.4, -1], [0.2, 1.3]],
  [[1.6, 0.8], [-1.3, 0.9], [0.2, 0.7], [-0.2, -1.2], [1.3, -0.9], [-1.5, -0.6]],
  [[0.1, 0], [-1.4, -0.6], [1.7, 0.1], [-1.1, 0.8], [0.4, 1.4], [0.7, -1.3]],
  [[-1.6, 0.6], [0.1, -1.2], [-0.1, 0.9], [1.4, 1], [-1.3, -1], [1.5, -0.8]],
  [[-1.4, -0.7], [0.4, 1.3], [1.6, -0.8], [-1.5, 0.9], [0.2, -1.1], [1.7, 0.7]],
];

function seeded(text: string): () => number {
  let seed =
    [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, 7) || 1;
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5;
}

function hasRoom(spots: Spot[], moved: Spot, x: number, y: number): boolean {
  return (
    Math.abs(x) + Math.abs(y) <= CORNER &&
    spots.every((spot) => spot === moved || (spot.x - x) ** 2 + (spot.y - y) ** 2 >= APART ** 2)
  );
}

/** Scatters up to six dice, listed from left to right. One seed looks the same on every screen. */
export function scatter(count: number, seed: string): Spot[] {
  const chance = seeded(seed);
  const start = STARTS[Math.floor((chance() + 0.5) * STARTS.length)]!;
  const [flipX, flipY] = [Math.sign(chance()), Math.sign(chance())];
  const spots = start
    .slice(0, count)
    .map(([x, y]) => ({ x: x * flipX, y: y * flipY, yaw: chance() * 76 }));
  // The dice take turns to try another spot, and move there if it is free.
  for (let round = 0; round < ROUNDS; round++)
    for (const spot of spots) {
      const x = chance() * 2 * HALF_WIDTH;
      const y = chance() * 2 * HALF_HEIGHT;
      if (hasRoom(spots, spot, x, y)) Object.assign(spot, { x, y });
    }
  return spots.sort((a, b) => a.x - b.x);
}
