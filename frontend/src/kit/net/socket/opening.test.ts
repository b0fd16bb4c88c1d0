import { beforeEach, expect, test, vi } from "vitest";
import { openSocket, openSocketAhead } from "./opening";

const [CONNECTING, OPEN, CLOSED] = [0, 1, 3];
let made;

beforeEach(() => {
  made = [];
  vi.stubGlobal("WebSocket", function () {
    made.push({ OPEN, readyState: CONNECTING });
    return made.at(-1);
  });
  openSocketAhead();
});

test("a socket that opened ahead is taken once, and reported open after it is handed over", async () => {
  const opened = vi.fn();
  made[0].readyState = OPEN;
  expect(openSocket(opened)).toBe(made[0]);
  expect(opened).not.toHaveBeenCalled();
  await Promise.resolve();
  expect(opened).toHaveBeenCalledOnce();
  expect(openSocket(opened)).toBe(made[1]);
});

test("one that is still opening reports when it has", async () => {
  const opened = vi.fn();
  expect(openSocket(opened)).toBe(made[0]);
  await Promise.resolve();
  expect(opened).not.toHaveBeenCalled();
  made[0].onopen();
  expect(opened).toHaveBeenCalledOnce();
});

test("one that has closed meanwhile gives way to a new one", () => {
  made[0].readyState = CLOSED;
  expect(openSocket(vi.fn())).toBe(made[1]);
});
