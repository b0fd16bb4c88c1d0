const FEWEST = 4;
const MOST_COMPARED = 10;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The latest games against as many before them, in whole points. `values` run oldest first. */
export function trendOf(values: readonly number[]): number | undefined {
  if (values.length < FEWEST) return undefined;
  const count = Math.min(Math.floor(values.length / 2), MOST_COMPARED);
  return Math.round(mean(values.slice(-count)) - mean(values.slice(-2 * count, -count)));
}
