const SECOND = 1000;
const MINUTE = 60 * SECOND;
/** A page that nobody has touched for this long is merely left on. */
export const IDLE_MS = 3 * MINUTE;

/** How long a club's page waits to ask again. A metered tunnel counts every request. */
export function pauseBeforeAsking(recounting: boolean, metered: boolean, idleMs: number): number {
  if (metered && idleMs > IDLE_MS) return 5 * MINUTE;
  if (recounting) return SECOND;
  return metered ? 20 * SECOND : 4 * SECOND;
}
