import type { State, TableEvent } from "@/protocol";
import { faces, farkle, FULL_THROW, highRoll, MID_TURN, seats, turn } from "@/testing/fixtures";

export interface Exhibit {
  state: State;
  /** An update that arrives as soon as the table is drawn. */
  then?: { state: State; events: TableEvent[] };
  /** The viewer; "a" unless given. */
  me?: string;
  /** What the player to move has lifted, where that is someone else. */
  lifted?: number[];
  bigScreen?: boolean;
}

const now = Date.now();
const midTurn = farkle({ turn: MID_TURN });
const nextTurn = { step: 10, waiting_for: ["b"] };
const rolled = (dice: string, player = "a"): TableEvent => ({
  type: "rolled",
  player,
  dice: faces(dice),
});
const kept: TableEvent = { type: "kept", player: "a", dice: faces("5666"), points: 650 };
const banked = (score: number): TableEvent => ({ type: "banked", player: "a", points: 750, score });
const opening = (dice: string) =>
  seats(dice.length).map((seat, place) => ({
    ...seat,
    score: 0,
    opening_dice: faces(dice[place]!.trim()),
  }));
const lastRound = { closer: "a", to_beat: 4200, to_survive: 4250, remaining: ["b", "c", "d"] };
const crowd = seats(8, {
  c: { connected: false },
  e: { bot: "master" },
  g: { house: true, connected: false },
});
const twelve = seats(12, { c: { connected: false }, i: { bot: "novice" } });
const throws = { a: faces("642"), b: faces("633"), d: faces("215") };

export const EXHIBITS: Record<string, Exhibit> = {
  "opening-die": {
    state: farkle({ phase: "ordering", players: opening(" 35 "), waiting_for: ["a", "d"] }),
  },
  "opening-tie": {
    state: farkle({ phase: "ordering", players: opening(" 3514262") }),
    then: {
      state: farkle({
        phase: "ordering",
        step: 10,
        players: opening("53514262"),
        waiting_for: ["a", "c", "f", "h"],
      }),
      events: [
        { type: "rolled", player: "a", dice: [5], opening: true },
        { type: "tied", players: ["a", "c", "f", "h"] },
      ],
    },
  },
  "first-turn": { state: farkle({ players: opening("6431") }) },
  "to-roll": { state: farkle({ players: seats(2) }) },
  throw: {
    state: farkle(),
    then: { state: farkle({ step: 10, turn: FULL_THROW }), events: [rolled("315246")] },
  },
  choosing: {
    state: farkle({ step: 8, turn: turn("134326", { 1: 100 }) }),
    then: {
      state: midTurn,
      events: [{ type: "kept", player: "a", dice: [1], points: 100 }, rolled("26656")],
    },
  },
  "their-turn": {
    state: farkle({ players: seats(3), waiting_for: ["b"], turn: MID_TURN }),
    lifted: [1, 2, 4],
  },
  "eight-seats": {
    state: farkle({
      players: crowd,
      turn: turn("152364", { 1: 100, 5: 50, 15: 150, 123456: 1500 }, [], 1250),
    }),
  },
  "eight-seats-tray": {
    state: farkle({
      players: crowd,
      waiting_for: ["d"],
      turn: turn("5", { 5: 50 }, ["1", "5", "1", "55"], 350),
    }),
  },
  "twelve-seats": {
    state: farkle({
      players: twelve,
      turn: MID_TURN,
      last_round: { ...lastRound, closer: "d", remaining: ["a"] },
      countdown: { seat: "a", reason: "turn_clock", since: now, until: now + 30_000 },
    }),
  },
  "twelve-opening": { state: farkle({ phase: "ordering", players: opening(" 35142621345") }) },
  "twelve-farkle": {
    state: farkle({ players: twelve, waiting_for: ["f"] }),
    then: {
      state: farkle({ players: twelve, step: 10, waiting_for: ["g"] }),
      events: [rolled("234662", "f"), { type: "farkled", player: "f", lost: 0, penalty: 500 }],
    },
  },
  "twelve-television": {
    state: farkle({ players: twelve, turn: MID_TURN }),
    me: "w",
    lifted: [1, 2, 4],
    bigScreen: true,
  },
  "house-plays": { state: farkle({ players: seats(3, { a: { house: true } }) }) },
  "hot-dice": {
    state: farkle({ turn: turn("15", { 1: 100, 5: 50, 15: 150 }, ["444", "1"], 500) }),
    then: {
      state: farkle({ step: 10, turn: { ...FULL_THROW, points: 650 } }),
      events: [
        { type: "kept", player: "a", dice: [1, 5], points: 150 },
        { type: "hot_dice", player: "a" },
        rolled("315246"),
      ],
    },
  },
  farkle: {
    state: midTurn,
    then: {
      state: farkle(nextTurn),
      events: [
        { type: "kept", player: "a", dice: [5], points: 50 },
        rolled("2346"),
        { type: "farkled", player: "a", lost: 150 },
      ],
    },
  },
  bank: {
    state: midTurn,
    then: {
      state: farkle({ ...nextTurn, players: seats(4, { a: { score: 2900 } }) }),
      events: [kept, banked(2900)],
    },
  },
  "last-round": {
    state: midTurn,
    then: {
      state: farkle({
        ...nextTurn,
        players: seats(4, { a: { score: 4200 } }),
        last_round: lastRound,
      }),
      events: [kept, banked(4200), { type: "last_round", player: "a", score: 4200 }],
    },
  },
  overtime: {
    state: midTurn,
    then: {
      state: farkle({
        ...nextTurn,
        overtimes: 1,
        players: seats(3, { a: { score: 2000 }, b: { score: 2000 }, c: { out: true } }),
      }),
      events: [kept, banked(4350), { type: "overtime", players: ["b", "a"], score: 2000 }],
    },
  },
  won: {
    state: farkle({
      phase: "finished",
      waiting_for: [],
      winners: ["a"],
      best_turn: { seat: "d", points: 1750 },
      players: seats(4, { a: { score: 4200 }, c: { score: 4200 } }),
    }),
  },
  "five-dice": {
    state: farkle({
      preset: "five_dice",
      target: 5000,
      players: seats(2, { a: { score: 0, must_open: 350 } }),
      turn: {
        ...turn("41356"),
        options: turn("", { 5: 50, 1: 100, 15: 150 }).options.map((option) => ({
          ...option,
          can_bank: false,
          no_bank: "below_opening",
        })),
      },
    }),
  },
  piggyback: {
    state: farkle({
      rules: {
        piggyback: true,
        three_pairs: 1500,
        full_house: 600,
        farkle_penalty: 500,
        turn_clock: 30,
      },
      players: seats(4, { b: { farkles: 2 }, c: { bot: "novice" }, d: { bot: "steady" } }),
      turn: { ...turn(), offer: { points: 650, dice: 2 } },
      countdown: { seat: "a", reason: "turn_clock", since: now, until: now + 30_000 },
    }),
  },
  "one-device": {
    state: farkle({
      players: seats(3, { b: { owner: "a" }, c: { owner: "a" } }),
      waiting_for: ["c"],
      turn: MID_TURN,
    }),
  },
  away: {
    state: farkle({
      players: seats(5, { b: { connected: false } }),
      waiting_for: ["b"],
      countdown: { seat: "b", reason: "away", since: now, until: now + 60_000 },
    }),
  },
  paused: { state: { ...midTurn, paused: true } },
  watching: { state: { ...midTurn, watchers: [{ id: "w", name: "Wat" }] }, me: "w", lifted: [3] },
  television: {
    state: farkle({ players: crowd, turn: MID_TURN }),
    me: "w",
    lifted: [1, 2, 4],
    bigScreen: true,
  },
  "high-roll-setup": {
    state: highRoll({
      phase: "setup",
      dice: 0,
      players: seats(2),
      waiting_for: [],
      dice_at: now + 20_000,
    }),
  },
  "high-roll-waiting": {
    state: highRoll({ phase: "waiting", players: seats(1), waiting_for: [] }),
  },
  "high-roll-fuse": {
    state: highRoll({
      phase: "rolling",
      round: 3,
      thrown: { b: throws.b, d: throws.d },
      round_started: now,
      deadline: now + 5000,
    }),
  },
  "high-roll-tie": { state: highRoll({ round: 3, thrown: throws, winners: ["a", "b"] }) },
  "high-roll-full": {
    state: highRoll({
      round: 7,
      dice: 4,
      quick: true,
      players: twelve,
      winners: ["c"],
      thrown: Object.fromEntries(
        twelve.map(({ id }, place) => [id, faces(["1246", "3352", "6645"][place % 3]!)]),
      ),
    }),
  },
};
