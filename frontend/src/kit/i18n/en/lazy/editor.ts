import type { Rules } from "@/protocol";

type ByRule = Partial<Record<keyof Rules, string>>;

/** In place of a rule's short label. */
const ask: ByRule = {
  target: "How many points win?",
  ending: "How does the game end?",
  turns: "Play a set number of turns instead",
  opening: "It takes a score to get on the board",
  farkle_penalty: "Farkles cost points",
  floor: "No score goes below 0",
};

const about: ByRule = {
  hot_dice: "When every die has scored.",
  farkle_penalty: "The third in a row, or each.",
  seats: "Change it to set a limit. Otherwise chairs are added as guests arrive.",
  min_bank: "No turn may be banked for less.",
  confirm: "After a line of three or more dice, you must throw again.",
  extend_triples: "Set aside three 4s, and a 4 in a later throw makes four.",
  piggyback: "The next player may go on from its points, with the dice left.",
  exact:
    "Dice that would take you past it don't score. Nobody can beat it, so it suits a game with no last round.",
};

export const editor = {
  questions: "How do you play?",
  startFrom: "Start from",
  ask,
  about,
  amount: (rule: string) => `${rule}: how many`,
  tapLine: "Tap a line to change its worth or take it away.",
  addLine: "Add a line",
  ownDice: "Or tap the dice of a line of your own",
  lessDice: "Take the last die back",
  giveWorth: "Give them a worth",
  worthTitle: "What is it worth?",
  points: "Points",
  ways: {
    plus: "each die past the triple adds points",
    face: "points × the face",
    fixed: "the same points for any face",
    both: "each triple counts double",
  },
  follow: (worths: number[]) => `More of that face follow: ${worths.join(", ")}.`,
  thisLine: "This line only",
  splitPays: "Dice that pay more as several lines count as that, and the card shows it.",
  takeAway: "Take it away",
  asUsual: "As usual",
  done: "Done",
  rarer: "Rarer rules",
  groups: { turn: "During a turn", winning: "Winning and losing", table: "Dice, seats and clock" },
  name: "A name for these rules",
  nameHint: "Grandma's rules",
  note: "What you enforce yourselves",
  noteHint: "A die off the table ends the turn.",
  remembered: "Everyone sees the name and the note. Rules with a name are kept in your profile.",
  saved: "Your saved rules",
  replace: {
    title: (name: string) => `Replace “${name}”?`,
    why: "You have saved other rules under this name.",
    once: "Play these just this once",
    replace: "Replace the saved rules",
    rename: "Go back and give another name",
    changed: "changed",
  },
  save: "Save the rules",
  unsaved: { title: "Your changes are not saved", discard: "Discard them", stay: "Keep editing" },
  reset: "Reset",
};

export type EditorWords = typeof editor;
