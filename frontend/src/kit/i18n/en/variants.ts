/** What a game's screen says of real dice, undo and the rarer house rules. */
export const variants = {
  keepScore: "Keep score",
  sheet: "Score sheet",
  realDice: "real dice",
  typedIn: "Real dice, typed in.",
  undoBank: "Undo bank",
  waits: (name: string) => `${name} is away. The table waits.`,
  passOver: "Skip their turn",
  say: {
    typedThrow: (name: string, faces: string) => `${name} throws ${faces} with real dice.`,
    whole: "Written in by hand.",
    passed: (name: string) => `${name}’s turn is skipped.`,
    corrected: (name: string, was: number, score: number) =>
      `The host corrects ${name}’s total from ${was} to ${score}.`,
    mended: (name: string, was: number, points: number, score: number) =>
      `The host changes one of ${name}’s turns from ${was} to ${points}. The total is ${score}.`,
    undone: {
      roll: (name: string, score: number) =>
        `${name}’s throw is taken back. The total is ${score}.`,
      bank: (name: string, score: number) =>
        `${name}’s bank is taken back. The total is ${score} again.`,
      score: (name: string, score: number) =>
        `${name}’s turn is taken back. The total is ${score} again.`,
      pass: (name: string, score: number) => `${name} gets the skipped turn back, with ${score}.`,
      correct: (name: string, score: number) =>
        `The correction is taken back. ${name} has ${score} again.`,
    },
  },
  undone: "Taken back",
  corrected: "Corrected",
  turns: {
    round: (round: number, turns: number) => `round ${round} of ${turns}`,
    goal: (turns: number) => `rounds: ${turns}`,
    started: (turns: number) => `The best score after round ${turns} wins.`,
    alone: (turns: number) => `How much can you score by the end of round ${turns}?`,
    last: "This is everyone’s last turn.",
    scored: (name: string, score: number) => `${name} scores ${score}!`,
  },
  tries: {
    missed: "Missed!",
    left: (tries: number) => `Tries left for the last die: ${tries}.`,
  },
  instant: {
    title: "Instant win!",
    won: (name: string) => `That throw wins at once for ${name}!`,
    six_ones: "Six 1s win at once.",
    six_of_a_kind: "Six of a kind wins at once.",
    five_of_a_kind: "Five of a kind wins at once.",
  },
  exact: {
    goal: (target: number) => `to exactly ${target}`,
    started: (target: number) => `We play to exactly ${target}.`,
    needs: (name: string, more: number) =>
      `${name} needs exactly ${more} more. Dice that would pass that don’t count.`,
    there: (name: string) => `${name} has it exactly: bank!`,
    idle: (faces: string) => `${faces}: no score, or past the target. Put back.`,
    level: (name: string) =>
      `${name} can only draw level, and a tie goes to whoever got there first.`,
  },
  confirm: "That line must be confirmed: roll on.",
  unbeaten: (name: string, score: number) =>
    `${name} has ${score}. One turn each to beat it, and a new leader gives everyone another.`,
  onlyThrow: "This is your only throw.",
  everyFarkle: { penalty: (points: number) => `That costs ${points}.` },
  repeats: {
    title: "Farkle again!",
    warning: (points: number) => `Another farkle would cost ${points}.`,
    penalty: (points: number) => `So many in a row cost ${points} more.`,
  },
};
