import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MOST_REMEMBERED, myEntropy, EntropyMixer } from "./entropy";
import { FakeNetwork } from "@/testing/fakeNetwork";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function inLobby(seed_hash: string) {
  const server = FakeNetwork.seated();
  const mixer = new EntropyMixer(server.session);
  server.update(6, {}, { phase: "lobby", seed_hash });
  return { server, mixer, stir: server.heard("stir")[0]! };
}

test("each seed hash is stirred once, and only between games", () => {
  const { server, stir } = inLobby("one");
  server.update(7, { cause: stir.id }, { phase: "lobby", seed_hash: "one" });
  server.update(8, {}, { phase: "playing", seed_hash: "two" });
  expect(server.heard("stir")).toHaveLength(1);
  server.update(9, {}, { phase: "finished", seed_hash: "three" });
  expect(new Set(server.heard("stir").map(({ entropy }) => entropy)).size).toBe(2);
});

test("someone who left and sits down again stirs again", () => {
  const { server, stir } = inLobby("again");
  server.update(6, { cause: stir.id }, { phase: "lobby", seed_hash: "again" });
  const events = [{ type: "joined", player: "me", name: "Ada" } as const];
  server.update(7, { events }, { phase: "lobby", seed_hash: "again" });
  expect(server.heard("stir")).toHaveLength(2);
});

test("start carries the string that was stirred in", () => {
  const { server, mixer, stir } = inLobby("same");
  void mixer.start();
  server.update(7, { cause: stir.id }, { phase: "lobby", seed_hash: "same" });
  expect(server.heard("start")[0]?.entropy).toBe(stir.entropy);
});

test.each([
  ["lobby", true],
  ["ordering", false],
] as const)("a stir answered in phase %s is remembered: %s", async (phase, remembered) => {
  const { server, stir } = inLobby(phase);
  server.update(7, { cause: stir.id }, { phase, seed_hash: phase });
  await vi.advanceTimersByTimeAsync(0);
  expect(myEntropy(phase)).toBe(remembered ? stir.entropy : undefined);
});

test("the oldest are forgotten", async () => {
  for (let game = 0; game <= MOST_REMEMBERED; game++) {
    const { server, stir } = inLobby(`game ${game}`);
    server.update(7, { cause: stir.id }, { phase: "lobby", seed_hash: `game ${game}` });
    await Promise.resolve();
  }
  expect(myEntropy("game 0")).toBeUndefined();
  expect(myEntropy("game 1")).toBeDefined();
});
