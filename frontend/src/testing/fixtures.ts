import type {
  CardLine,
  FarkleState,
  HighRollState,
  OptionState,
  Rulebook,
  Rules,
  RulesQuestion,
  SeatState,
  TurnState,
} from "@/protocol";

export const SPRINT: Rules = {
  dice: 6,
  seats: 4,
  target: 4000,
  three_ones: 1000,
  multiples: "double",
  low_straight: 500,
  high_straight: 750,
  full_straight: 1500,
  three_pairs: 0,
  four_and_pair: 0,
  two_triplets: 0,
  full_house: 0,
  nothing: 0,
  opening: 0,
  min_bank: 0,
  farkle_penalty: 0,
  hot_dice: "may",
  piggyback: false,
  ending: "overtime",
  turn_clock: 0,
  opening_die: true,
  lines: "",
  instant_win: "none",
  exact: false,
  floor: false,
  penalty_repeats: false,
  confirm: false,
  extend_triples: false,
  last_die_tries: 1,
  piggyback_opened: false,
  turns: 0,
  seating: "ranked",
  dice_budget: 0,
  one_last_throw: false,
  confirm_straights: false,
  every_farkle: false,
  charms: false,
  own_dice: false,
  reopen: false,
};
const FIVE_DICE: Rules = {
  ...SPRINT,
  dice: 5,
  target: 5000,
  multiples: "none",
  low_straight: 1500,
  high_straight: 0,
  full_straight: 0,
  opening: 350,
  ending: "first",
  opening_die: false,
};

/** The scoring card that the server gives for either of these. */
function cardOf(rules: Rules): CardLine[] {
  const line = (name: CardLine["name"], dice: string, worth: number): CardLine => ({
    name,
    dice: [...dice].map(Number),
    worth,
    rule: "lines",
  });
  const ofAKind = (["four_of_a_kind", "five_of_a_kind", "six_of_a_kind"] as const).map(
    (name, more) => ({
      ...line(name, "4".repeat(4 + more), 800 << more),
      any_faces: true,
      times: 2 << more,
    }),
  );
  return [
    line("single", "1", 100),
    line("single", "5", 50),
    line("triple", "111", rules.three_ones),
    ...[2, 3, 4, 5, 6].map((face) => line("triple", String(face).repeat(3), face * 100)),
    ...(rules.multiples === "double" ? ofAKind : []),
    line("straight", "12345", rules.low_straight),
    line("straight", "23456", rules.high_straight),
    line("straight", "123456", rules.full_straight),
  ];
}

export function rulebookOf({ preset, rules: changes = {} }: RulesQuestion): Rulebook {
  const rules = { ...(preset === "five_dice" ? FIVE_DICE : SPRINT), ...changes };
  return { rules, changes, card: cardOf(rules), keeps: {} };
}

const NAMES = [
  "Ada",
  "Bo",
  "Cedric",
  "Dagny",
  "ليلى",
  "Wilhelmina the Bold",
  "Ярослав",
  "<b>Hal</b>",
  "Pip the Potboy",
  "Joan",
  "Konstantinos",
  "明美",
];
const SCORES = [2150, 2900, 1250, 3400, 600, 1800, 0, 2450, 950, 3050, 1500, 2700];

export const faces = (digits: string) => [...digits].map(Number);

/** Seats "a", "b" and so on, with changes to some of them. */
export function seats(
  count: number,
  changes: Record<string, Partial<SeatState>> = {},
): SeatState[] {
  return NAMES.slice(0, count).map((name, crest) => {
    const id = "abcdefghijkl"[crest]!;
    const wins = [2, 6, 0, 1][crest] ?? 0;
    return {
      id,
      owner: id,
      name,
      crest,
      score: SCORES[crest]!,
      out: false,
      connected: true,
      wins,
      ...changes[id],
    };
  });
}

/** `turn("26665", { 5: 50, 666: 600, 5666: 650 }, ["1"], 100)` */
export function turn(
  dice = "",
  keeps: Record<string, number> = {},
  aside: string[] = [],
  points = 0,
): TurnState {
  const options: OptionState[] = Object.entries(keeps).map(([keep, worth]) => ({
    keep: faces(keep),
    points: worth,
  }));
  return { dice: faces(dice), aside: aside.map(faces), points, options };
}

const TABLE = { host: "a", step: 9, seed_hash: "", waiting_for: ["a"], winners: [] };

export function farkle(changes: Partial<FarkleState> = {}): FarkleState {
  return {
    ...TABLE,
    kind: "farkle",
    preset: "sprint",
    phase: "playing",
    target: 4000,
    players: seats(4),
    turn: turn(),
    ...changes,
  };
}

export function highRoll(changes: Partial<HighRollState> = {}): HighRollState {
  return {
    ...TABLE,
    kind: "high_roll",
    preset: "high_roll",
    phase: "ready",
    dice: 3,
    round: 0,
    thrown: {},
    players: seats(4),
    ...changes,
  };
}

export const MID_TURN = turn("26656", { 5: 50, 666: 600, 5666: 650 }, ["1"], 100);
export const FULL_THROW = turn("315246", {
  1: 100,
  5: 50,
  15: 150,
  12345: 500,
  23456: 750,
  123456: 1500,
});
