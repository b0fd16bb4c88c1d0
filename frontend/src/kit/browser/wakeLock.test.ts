import { afterEach, expect, test, vi } from "vitest";
import { stayAwake } from "./wakeLock";

afterEach(() => void vi.unstubAllGlobals());

test("a lock that is refused until a tap, as in WebKit, is taken at the tap and only once", async () => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.fn().mockRejectedValueOnce(new Error("NotAllowed")).mockResolvedValue(lock);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const settle = () => new Promise((resolve) => setImmediate(resolve));

  const stop = stayAwake();
  for (let taps = 0; taps < 3; taps++) {
    await settle();
    document.dispatchEvent(new Event("pointerup"));
  }
  stop();
  expect(request).toHaveBeenCalledTimes(2);
  expect(lock.release).toHaveBeenCalledOnce();
});
