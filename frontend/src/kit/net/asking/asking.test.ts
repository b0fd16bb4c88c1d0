import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refused } from "../link";
import { askUntilExact, FIRST_PAUSE_MS, PATIENCE_MS, type Outcome, type Rated } from "./asking";

const EXACT = { exact: true };
const MEANWHILE = { exact: false, exact_soon: true };
const refusal = (code: string) => new Refused(code, code);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function asking(...replies: (Rated | Refused | Promise<Rated>)[]) {
  const heard: Outcome<Rated>[] = [];
  const ask = vi.fn(async () => {
    const reply = replies.shift()!;
    if (reply instanceof Refused) throw reply;
    return reply;
  });
  return { heard, ask, stop: askUntilExact(ask, (outcome) => heard.push(outcome)) };
}

test("an estimate turns exact by itself, and a failure between them is not shown", async () => {
  const { heard, ask } = asking(MEANWHILE, refusal("rate_limited"), EXACT);
  await vi.runAllTimersAsync();
  expect(heard).toEqual([{ reply: MEANWHILE }, { reply: EXACT }]);
  expect(ask).toHaveBeenCalledTimes(3);
});

test("silence is reported, and a late answer still counts", async () => {
  const { heard } = asking(new Promise((resolve) => setTimeout(resolve, 60_000, EXACT)));
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(heard).toMatchObject([{ failure: { code: "unavailable" } }]);
  await vi.runAllTimersAsync();
  expect(heard.at(-1)).toEqual({ reply: EXACT });
});

test.each([{ exact: false }, refusal("bad_position"), refusal("stale")])(
  "what can't change is asked once: %j",
  async (reply) => {
    const { heard, ask } = asking(reply);
    await vi.runAllTimersAsync();
    expect([ask.mock.calls.length, heard.length]).toEqual([1, 1]);
  },
);

test("once stopped, nothing more is asked", async () => {
  const { ask, stop } = asking(MEANWHILE, EXACT);
  await vi.advanceTimersByTimeAsync(FIRST_PAUSE_MS - 1);
  stop();
  await vi.runAllTimersAsync();
  expect(ask).toHaveBeenCalledTimes(1);
});
