export const FIRST_RATING = 1000;
const STEPS = [10, 25, 50, 100, 250, 500];

export interface Line {
  member: string;
  /** Times and ratings, oldest first. */
  points: [number, number][];
  /** For each point, its game's number in the club. */
  steps: number[];
}

/** Every x and y runs from 0 to 100, from the top left. */
interface Plot {
  lines: { member: string; rating: number; points: [number, number][] }[];
  ticks: { rating: number; y: number }[];
  from: number;
  to: number;
}

/** Games are spaced evenly: by the clock, each evening would be one upright stroke. */
export function plot(given: Line[]): Plot | undefined {
  const lines = given.filter(({ steps }) => steps.length > 0);
  const points = lines.flatMap((line) => line.points);
  if (points.length === 0) return undefined;
  const timeOf = new Map(
    lines.flatMap(({ steps, points }) => steps.map((step, at) => [step, points[at]![0]] as const)),
  );
  const games = [...timeOf.keys()].sort((one, other) => one - other);
  const turnOf = new Map(games.map((step, at) => [step, at + 1]));
  const ratings = [FIRST_RATING, ...points.map(([, rating]) => rating)];
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => (most - least) / each <= 4) ?? 1000;
  const bottom = Math.floor(least / step) * step;
  const top = Math.max(Math.ceil(most / step) * step, bottom + step);
  const x = (turn: number) => (100 * turn) / games.length;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);

  return {
    lines: lines.map(({ member, points, steps }) => ({
      member,
      rating: points.at(-1)![1],
      points: [
        [x(turnOf.get(steps[0]!)! - 1), y(FIRST_RATING)],
        ...points.map(([, rating], at): [number, number] => [
          x(turnOf.get(steps[at]!)!),
          y(rating),
        ]),
      ],
    })),
    ticks: Array.from({ length: (top - bottom) / step + 1 }, (_, at) => {
      const rating = bottom + at * step;
      return { rating, y: y(rating) };
    }),
    from: timeOf.get(games[0]!)!,
    to: timeOf.get(games.at(-1)!)!,
  };
}
