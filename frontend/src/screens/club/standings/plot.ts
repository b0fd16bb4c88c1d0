export const FIRST_RATING = 1000;
const STEPS = [10, 25, 50, 100, 250, 500];

export interface Line {
  member: string;
  /** Times and ratings, oldest first. */
  points: [number, number][];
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
  const lines = given.filter(({ points }) => points.length > 0);
  const points = lines.flatMap((line) => line.points);
  if (points.length === 0) return undefined;
  const times = [...new Set(points.map(([time]) => time))].sort((one, other) => one - other);
  const turnOf = new Map(times.map((time, at) => [time, at + 1]));
  const ratings = [FIRST_RATING, ...points.map(([, rating]) => rating)];
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => (most - least) / each <= 4) ?? 1000;
  const bottom = Math.floor(least / step) * step;
  const top = Math.max(Math.ceil(most / step) * step, bottom + step);
  const x = (turn: number) => (100 * turn) / times.length;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);

  return {
    lines: lines.map(({ member, points }) => ({
      member,
      rating: points.at(-1)![1],
      points: [
        [x(turnOf.get(points[0]![0])! - 1), y(FIRST_RATING)],
        ...points.map(([time, rating]): [number, number] => [x(turnOf.get(time)!), y(rating)]),
      ],
    })),
    ticks: Array.from({ length: (top - bottom) / step + 1 }, (_, at) => {
      const rating = bottom + at * step;
      return { rating, y: y(rating) };
    }),
    from: times[0]!,
    to: times.at(-1)!,
  };
}
