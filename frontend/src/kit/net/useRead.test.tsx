import { act, renderHook } from "@testing-library/react";
import { SWRConfig } from "swr";
import { beforeEach, expect, test, vi } from "vitest";
import { FakeTavern, Refusal } from "@/testing/tavern";
import { useDebounced, useLatest, useRead } from "./useRead";

const EXACT = { exact: true };
const MEANWHILE = { exact: false, exact_soon: true };

let tavern: FakeTavern;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  tavern = new FakeTavern();
});

/** In steps, since React draws only between them. */
async function pass(seconds: number) {
  for (let step = 0; step <= seconds * 2; step++)
    await act(() => vi.advanceTimersByTimeAsync(step && 500));
}

function reading(hook, initialProps?) {
  const value = { provider: () => new Map() };
  const wrapper = ({ children }) => <SWRConfig value={value}>{children}</SWRConfig>;
  return renderHook(hook, { wrapper, initialProps });
}

function odds(...replies) {
  tavern.routes["GET /odds"] = () => replies.shift();
  return reading(() => useRead("api/v1/odds", { patienceMs: 4000 }));
}

test("an estimate turns exact by itself, and a failure between them is not shown", async () => {
  const { result } = odds(MEANWHILE, new Refusal("rate_limited"), EXACT);
  await pass(2.5);
  expect(tavern.requests).toHaveLength(2);
  expect(result.current).toMatchObject({ answer: MEANWHILE, failure: undefined });
  await pass(30);
  expect(result.current.answer).toEqual(EXACT);
  expect(tavern.requests).toHaveLength(3);
});

test("silence is reported, and a late answer still counts", async () => {
  const { result } = odds(new Promise((resolve) => setTimeout(resolve, 9000, EXACT)));
  await pass(4);
  expect(result.current.failure).toMatchObject({ code: "unavailable" });
  await pass(6);
  expect(result.current).toMatchObject({ answer: EXACT, failure: undefined });
});

test("a server that was away is asked again", async () => {
  const { result } = odds(new Refusal("unavailable"), EXACT);
  await pass(1);
  expect(result.current.failure).toMatchObject({ code: "unavailable" });
  await pass(2);
  expect(result.current).toMatchObject({ answer: EXACT, failure: undefined });
});

test.each([{ exact: false }, new Refusal("bad_position"), new Refusal("stale")])(
  "what can't change is asked once: %j",
  async (reply) => {
    odds(reply);
    await pass(30);
    expect(tavern.requests).toHaveLength(1);
  },
);

test.each([MEANWHILE, new Refusal("unavailable")])(
  "a screen that is left asks no more: %j",
  async (reply) => {
    const { unmount } = odds(reply, EXACT);
    await pass(1);
    unmount();
    await pass(30);
    expect(tavern.requests).toHaveLength(1);
  },
);

test("quick changes make one request, and the last answer stays until it is in", async () => {
  tavern.routes["POST /double"] = ({ number }) => number * 2;
  const { result, rerender } = reading((number) => {
    const body = useDebounced({ number }, 200);
    return useLatest(useRead(body && "api/v1/double", { body }));
  }, 1);
  await pass(1);
  rerender(2);
  rerender(3);
  expect(result.current).toMatchObject({ answer: 2, fresh: false });
  await pass(1);
  expect(result.current).toMatchObject({ answer: 6, fresh: true });
  expect(tavern.requests.map(({ body }) => body)).toEqual([{ number: 1 }, { number: 3 }]);
});
