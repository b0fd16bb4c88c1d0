import { useCallback, useEffect, useState } from "react";
import useSWR from "swr";
import { isMetered } from "./address";
import { sendJson } from "./http";
import { Refused } from "./link";

export interface Read<Answer> {
  answer?: Answer;
  /** Why there is no answer. A failure never replaces one. */
  failure?: unknown;
  /** Asks again, and resolves once the outcome is in. */
  refresh(): Promise<unknown>;
}

interface Asking {
  /** The answer can't change, so it is asked for once for as long as the page is open. */
  once?: boolean;
  /** Asks again whenever the player returns to this tab. */
  onReturn?: boolean;
  everyMs?: number;
  /** Silence for this long counts as a failure, though a late answer is still taken. */
  patienceMs?: number;
}

interface Request extends Asking {
  /** A question that is too long for an address. It is sent by POST. */
  body?: unknown;
  token?: string;
  /** Any value whose change puts the last answer out of date. */
  version?: unknown;
}

/** Any other refusal is of the question itself, so asking again would not help. */
const TEMPORARY_REFUSALS = ["unavailable", "rate_limited", "server_full", "internal"];
const SILENCE = new Refused("unavailable", "No answer yet.");

/** The pause grows, and further at a tunnel that allows only so many requests a month. */
function pauseAfter(tries: number): number {
  return Math.min(2000 * 1.5 ** (tries - 1), isMetered() ? 300_000 : 10_000);
}

/** What the server answers at `path`. With no path, nothing is asked. */
export function useRead<Answer>(path: string | undefined, request: Request = {}): Read<Answer> {
  const { body, token, version, ...asking } = request;
  const ask = () => sendJson<Answer>(body ? "POST" : "GET", path!, token, body);
  return useAnswer(path ? [path, body, token, version] : undefined, ask, asking);
}

/**
 * The same, for an answer that takes more than one plain request. `question` must tell it from
 * every other on the page, since those who ask the same share the request and its answer.
 */
export function useAnswer<Answer>(
  question: unknown[] | undefined,
  ask: () => Promise<Answer>,
  { once, onReturn = false, everyMs = 0, patienceMs = 0 }: Asking = {},
): Read<Answer> {
  const key = question && JSON.stringify(question);
  const [unanswered, setUnanswered] = useState<string>();
  const { data, error, mutate } = useSWR<Answer, unknown>(key, ask, {
    dedupingInterval: 0,
    revalidateIfStale: !once,
    revalidateOnFocus: onReturn,
    focusThrottleInterval: 0,
    // A browser's "offline" is about the internet, and the tavern may be in the same room.
    revalidateOnReconnect: false,
    refreshWhenOffline: true,
    refreshInterval: everyMs,
    loadingTimeout: patienceMs,
    onLoadingSlow: setUnanswered,
    shouldRetryOnError: (error) =>
      error instanceof Refused && TEMPORARY_REFUSALS.includes(error.code),
    onErrorRetry: (_error, _key, _config, retry, tries) =>
      setTimeout(retry, pauseAfter(tries.retryCount), tries),
  });

  // The solver gives an estimate while it works out the exact answer.
  const provisional = Boolean((data as { exact_soon?: boolean } | undefined)?.exact_soon);
  useEffect(() => {
    if (!provisional) return;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    function askLater(tries: number) {
      timer = setTimeout(async () => {
        await mutate();
        if (wanted) askLater(tries + 1);
      }, pauseAfter(tries));
    }
    askLater(1);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [provisional, key, mutate]);

  const refresh = useCallback(() => mutate(), [mutate]);
  const failure = error ?? (key && unanswered === key ? SILENCE : undefined);
  return {
    answer: data,
    failure: data === undefined ? failure : undefined,
    refresh,
  };
}

/** Keeps the last answer, and the last failure, on show until a new question's outcome is `fresh`. */
export function useLatest<Answer>(read: Read<Answer>): Read<Answer> & { fresh: boolean } {
  const [last, setLast] = useState<Partial<Read<Answer>>>({});
  const fresh = read.answer !== undefined || read.failure !== undefined;
  const answer = read.answer ?? last.answer;
  const failure = fresh ? read.failure : last.failure;
  if (answer !== last.answer || failure !== last.failure) setLast({ answer, failure });
  return { ...read, answer, failure, fresh };
}

/** Undefined until `question` has stood still for `ms`, so that quick changes make one request. */
export function useDebounced<Question>(question: Question, ms: number): Question | undefined {
  const key = JSON.stringify(question);
  const [settled, setSettled] = useState(key);
  useEffect(() => {
    const timer = setTimeout(setSettled, ms, key);
    return () => clearTimeout(timer);
  }, [key, ms]);
  return settled === key ? question : undefined;
}
