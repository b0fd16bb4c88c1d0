const FIRST_PAUSE_MS = 200;
export const QUICK_PAUSE_MS = 4000;
/** About three minutes' worth, which outlasts a server's restart. */
const QUICK_TRIES = 60;
const SLOWING = 1.2;
export const LONGEST_PAUSE_MS = 20 * 60_000;
/** Nobody taps a television, so a page that is on show keeps up this pace for its first day. */
export const ON_SHOW_PAUSE_MS = 5 * 60_000;
const ON_SHOW_TRIES = 450;

/**
 * How long to wait before the next socket. ngrok's free plan allows 20,000 requests a month, so
 * where requests are `metered`, a tab that nobody attends to tries ever more rarely.
 */
export class Backoff {
  /** Since the last welcome. */
  failures = 0;
  /**
   * Tries since the player last used the page. A welcome doesn't reset it: a socket that dies at
   * once costs a request too.
   */
  private unattendedTries = 0;
  private welcomedAt?: number;

  constructor(private readonly metered: boolean) {}

  welcomed(): void {
    this.failures = 0;
    this.welcomedAt = Date.now();
  }

  attended(): void {
    this.unattendedTries = 0;
  }

  /** Counts a failure, and gives the pause that follows it. */
  failed(onShow: boolean): number {
    const lasted = Date.now() - (this.welcomedAt ?? Date.now());
    this.welcomedAt = undefined;
    this.unattendedTries = lasted > LONGEST_PAUSE_MS ? 0 : this.unattendedTries + 1;
    this.failures += 1;
    const excess = this.metered ? this.unattendedTries - QUICK_TRIES : 0;
    const longest = onShow && excess < ON_SHOW_TRIES ? ON_SHOW_PAUSE_MS : LONGEST_PAUSE_MS;
    const pause =
      excess > 0
        ? Math.min(longest, QUICK_PAUSE_MS * SLOWING ** excess)
        : Math.min(QUICK_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (this.failures - 1));
    // Spread out, so that a server's players don't all come back in the same instant.
    return pause * (0.5 + Math.random() / 2);
  }
}
