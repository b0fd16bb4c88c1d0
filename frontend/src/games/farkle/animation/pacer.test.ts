import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { faces, farkle, FULL_THROW, MID_TURN, seats } from "@/testing/fixtures";
import type { FarkleState, TableEvent } from "@/protocol";
import { PACE, sceneAfter, stillScene } from "./steps";
import type { Change } from "./steps";
import { Pacer } from "./pacer";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What the player `me` sees, hears and reads. */
function watch(state: FarkleState, { me = "c", hidden = false, reducedMotion = false } = {}) {
  const seen = { scene: stillScene(state), told: [] as string[], heard: [] as string[] };
  const pacer = new Pacer(state, {
    show: (scene) => (seen.scene = scene),
    tell: (events) => seen.told.push(...events.map((event) => event.type)),
    play: (sound) => seen.heard.push(sound),
    isMine: ({ events: [first] }) => Boolean(first && "player" in first && first.player === me),
    hidden: () => hidden,
    reducedMotion: () => reducedMotion,
  });
  return { pacer, seen };
}

const rolled = (player: string, dice: string): TableEvent => ({
  type: "rolled",
  player,
  dice: faces(dice),
});
const kept: TableEvent = { type: "kept", player: "a", dice: [5], points: 50 };
const midTurn = farkle({ turn: MID_TURN });
const adaFarkles: Change = {
  state: farkle({ step: 10, waiting_for: ["b"] }),
  events: [kept, rolled("a", "2346"), { type: "farkled", player: "a", lost: 150 }],
};
const boThrows = (step = 11): Change => ({
  state: farkle({ step, waiting_for: ["b"], turn: FULL_THROW }),
  events: [rolled("b", "315246")],
});

function afterTheFarkleLands(options = {}) {
  const table = watch(midTurn, options);
  table.pacer.push(adaFarkles);
  vi.advanceTimersByTime(PACE.keep + PACE.throw);
  return table;
}

test("nothing gives a farkle away until the dice settle", () => {
  const { pacer, seen } = watch(midTurn);
  pacer.push(adaFarkles);
  vi.advanceTimersByTime(PACE.keep + PACE.throw - 1);
  expect(seen.scene).toMatchObject({ dice: "tumbling", busy: true, state: { waiting_for: ["a"] } });
  expect(seen.told).toEqual(["kept"]);
  expect(seen.heard).toEqual(["slide", "throw"]);

  vi.advanceTimersByTime(1);
  expect(seen.told).toEqual(["kept", "rolled", "farkled"]);
  expect(seen.heard.at(-1)).toBe("groan");
});

test("a farkle stays on the table while the next player is free to throw", () => {
  const { seen } = afterTheFarkleLands();
  vi.advanceTimersByTime(PACE.farkle - 1);
  expect(seen.scene).toMatchObject({
    dice: "lost",
    seat: "a",
    busy: false,
    state: { waiting_for: ["b"] },
    turn: { dice: faces("2346"), aside: [[1], [5]], points: 150 },
  });
  vi.advanceTimersByTime(1);
  expect(seen.scene).toEqual(stillScene(adaFarkles.state));
});

test("the next throw clears a farkle at once for its thrower, and later for the others", () => {
  const [bo, cedric] = [afterTheFarkleLands({ me: "b" }), afterTheFarkleLands()];
  bo.pacer.push(boThrows());
  cedric.pacer.push(boThrows());
  expect(bo.seen.scene.dice).toBe("tumbling");
  expect(cedric.seen.scene.dice).toBe("lost");
  vi.advanceTimersByTime(PACE.farkle);
  expect(cedric.seen.scene.dice).toBe("tumbling");
});

test("a tap clears a farkle, but does not hurry a throw", () => {
  const { pacer, seen } = afterTheFarkleLands();
  pacer.push(boThrows());
  pacer.dismiss();
  pacer.dismiss();
  expect(seen.scene).toMatchObject({ dice: "tumbling", seat: "b" });
});

test("someone stepping away shows at once, and leaves the farkle lying", () => {
  const { pacer, seen } = afterTheFarkleLands();
  const state = { ...adaFarkles.state, players: seats(4, { d: { connected: false } }) };
  pacer.push({ state, events: [{ type: "away", player: "d" }] });
  expect(seen.scene).toMatchObject({ dice: "lost", state });
  expect(seen.told.at(-1)).toBe("away");
});

test("a table that falls behind skips to the present and still logs everything", () => {
  const { pacer, seen } = watch(midTurn);
  pacer.push(adaFarkles);
  for (const step of [11, 12, 13, 14]) pacer.push(boThrows(step));
  vi.advanceTimersByTime(PACE.throw);
  expect(seen.scene).toEqual(stillScene(boThrows(14).state));
  expect(seen.told).toEqual(["kept", "rolled", "farkled", "rolled", "rolled", "rolled", "rolled"]);
  expect(seen.heard).not.toContain("groan");
});

test("a hidden tab waits for no timer", () => {
  const { pacer, seen } = watch(midTurn, { hidden: true });
  pacer.push(adaFarkles);
  expect(seen.scene).toEqual(stillScene(adaFarkles.state));
  expect(seen.told).toEqual(["kept", "rolled", "farkled"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("reduced motion drops the tumbling and keeps the farkle", () => {
  const { pacer, seen } = watch(midTurn, { reducedMotion: true });
  pacer.push(adaFarkles);
  expect(seen.scene.dice).toBe("lost");
});

test("a winning bank is counted before the winner is named", () => {
  const { pacer, seen } = watch(midTurn);
  const state = farkle({ step: 10, phase: "finished", waiting_for: [], winners: ["a"] });
  pacer.push({
    state,
    events: [
      kept,
      { type: "banked", player: "a", points: 150, score: 4100 },
      { type: "won", player: "a" },
    ],
  });
  expect(seen.scene.state.players[0]?.score).toBe(2150);
  vi.advanceTimersByTime(PACE.keep);
  expect(seen.scene.state.players[0]?.score).toBe(4100);
  expect(seen.scene.state.winners).toEqual([]);
  vi.advanceTimersByTime(PACE.bank);
  expect(seen.scene).toEqual(stillScene(state));
  expect(seen.heard.at(-1)).toBe("fanfare");
});

test("the seats change places only after the last opening die has been seen", () => {
  const players = seats(2, { a: { opening_dice: [2] } });
  const { pacer, seen } = watch(farkle({ phase: "ordering", players, waiting_for: ["b"] }));
  const order = () => seen.scene.state.players.map(({ id }) => id);
  pacer.push({
    state: farkle({ step: 10, players: [...players].reverse(), waiting_for: ["b"] }),
    events: [
      { type: "rolled", player: "b", dice: [6], opening: true },
      { type: "ordered", players: ["b", "a"] },
    ],
  });
  vi.advanceTimersByTime(PACE.throw);
  expect(order()).toEqual(["a", "b"]);
  vi.advanceTimersByTime(PACE.order);
  expect(order()).toEqual(["b", "a"]);
});

test("a clock that starts cuts the order's showing short, but not a farkle that only lingers", () => {
  const opening = watch(farkle({ phase: "ordering", step: 1 }));
  const begun = farkle({ step: 2 });
  opening.pacer.push({ state: begun, events: [{ type: "ordered", players: ["a", "b"] }] });
  opening.pacer.catchUp();
  expect(opening.seen.scene).toEqual(stillScene(begun));

  const farkled = afterTheFarkleLands();
  farkled.pacer.catchUp();
  expect(farkled.seen.scene.dice).toBe("lost");
});

test("a replay draws a farkle's dice without having seen the state before", () => {
  expect(sceneAfter(adaFarkles)).toMatchObject({
    dice: "lost",
    seat: "a",
    turn: { dice: faces("2346") },
  });
});

test("overtime's banner stays for its time however fast a bot plays on, and then the table catches up", () => {
  const { pacer, seen } = watch(midTurn);
  pacer.push({
    state: farkle({ step: 10, waiting_for: ["b"], overtimes: 1 }),
    events: [
      kept,
      { type: "banked", player: "a", points: 150, score: 4100 },
      { type: "overtime", players: ["a", "b"], score: 2000 },
    ],
  });
  vi.advanceTimersByTime(PACE.keep + PACE.bank);
  for (const step of [11, 12, 13, 14, 15]) pacer.push(boThrows(step));
  vi.advanceTimersByTime(PACE.overtime - 1);
  expect(seen.scene.moment?.type).toBe("overtime");
  vi.advanceTimersByTime(1 + PACE.throw);
  expect(seen.scene).toEqual(stillScene(boThrows(15).state));
});
