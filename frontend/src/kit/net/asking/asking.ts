import { Refused } from "../link";

/** `exact_soon` says that the server is solving these rules in the background. */
export interface Rated {
  exact: boolean;
  exact_soon?: boolean;
}

export interface Outcome<Reply> {
  reply?: Reply;
  failure?: unknown;
}

export const PATIENCE_MS = 4000;
export const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 10_000;
/** Any other refusal is of the question itself, so asking again would not help. */
const PASSING = ["unavailable", "rate_limited", "server_full", "internal"];

/**
 * Reports each outcome: silence counts as a failure, and an estimate may be followed by the exact
 * answer. A failure never replaces an answer. Returns the way to stop.
 */
export function askUntilExact<Reply extends object>(
  ask: () => Promise<Reply>,
  report: (outcome: Outcome<Reply>) => void,
  patienceMs = PATIENCE_MS,
): () => void {
  let stopped = false;
  let answered = false;
  let pause = FIRST_PAUSE_MS;
  let timer: ReturnType<typeof setTimeout>;

  const fail = (failure: unknown) => answered || report({ failure });
  function again() {
    timer = setTimeout(attempt, pause);
    pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS);
  }
  function attempt() {
    timer = setTimeout(() => fail(new Refused("unavailable", "No answer yet.")), patienceMs);
    ask().then(
      (reply) => {
        if (stopped) return;
        clearTimeout(timer);
        answered = true;
        report({ reply });
        if ((reply as Partial<Rated>).exact_soon) again();
      },
      (failure: unknown) => {
        if (stopped) return;
        clearTimeout(timer);
        fail(failure);
        if (failure instanceof Refused && PASSING.includes(failure.code)) again();
      },
    );
  }

  attempt();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
