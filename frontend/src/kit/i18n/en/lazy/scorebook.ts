/** The score book. It is fetched with its screens: see `scorebook/words.ts`. */
export const scorebook = {
  setup: {
    who: "Who is playing, in the order of play?",
    another: "Another player",
    whichIsYou: "Which of them is you?",
    notPlaying: "None: I only keep the score",
    scorer: "Scorer",
    remove: (name: string) => `Remove ${name}`,
    nobody: "Type at least one name.",
    start: "Start scoring",
    rules: "Our house rules",
    loadedDice:
      "These rules have loaded dice, which only the tavern can throw. Choose another game.",
    invite: "First add a bot, or someone far away",
  },
  pad: {
    label: "Score pad",
    total: "What did the turn score?",
    makes: (total: number) => `That makes ${total}.`,
    farkle: "Farkle",
    erase: "Erase",
    faces: (count: number) => `Tap the faces as they fell: ${count} to go.`,
    facesDone: "Is that the throw?",
    enter: "Enter throw",
    back: "Back",
    typed: (typed: string) => `Typed: ${typed}.`,
    totalKeys: "Type the points and press Enter, or press F for a farkle.",
    facesKeys: "Type the faces, 1 to 6, and press Enter.",
  },
  refused: {
    opening: (points: number) => `It takes ${points} in one turn to open. Roll on, or tap Farkle.`,
    minimum: (points: number) => `The smallest bank is ${points}. Roll on, or tap Farkle.`,
    over: (points: number) =>
      `Too many: exactly ${points} are needed. A turn that passes that is a farkle.`,
  },
  ending: {
    title: "This ends the game",
    final: "A finished game can’t be undone.",
    keeperCorrects: "A wrong result? A keeper can correct it on the club’s page, under “Games”.",
    stays:
      "This game stays as it is. To go on from a wrong ending, play again and tap each total here to set it.",
    yes: "End the game",
    no: "Go back",
  },
  tools: {
    label: "Score book",
    undo: "Undo",
    undoFor: (name: string) => `Undo the last move for ${name}`,
    sheet: "Sheet",
    total: "Type total",
    faces: "Tap dice",
    server: "Tavern’s dice",
    scoreFor: (name: string) => `Score for ${name}`,
    realDice: "My own dice",
    skip: (name: string) => `Skip the turn of ${name}`,
    handBack: "Hand back",
  },
  sheet: {
    round: "Round",
    total: "Total",
    empty: "No turn has been played yet.",
    loading: "Fetching the sheet…",
    print: "Print",
    kinds: {
      farkle: "Farkle",
      pass: "Skipped",
      instant_win: "Instant win",
      correction: "Corrected",
      overtime: "Overtime",
    },
    marks: {
      total: "written in by hand",
      faces: "real dice, throw by throw",
      house: "played by the house",
    },
    correct: (name: string) => `Correct the total of ${name}`,
    rightTotal: (was: number) => `It says ${was}. What should it be?`,
    seen: "The whole table sees a correction, and the sheet keeps it.",
    sign: "Change the sign",
    save: "Correct it",
  },
  check: {
    partly: "The sums check out. Real dice can’t be checked",
    noThrows: "The tavern threw no dice in this game.",
    faces: (names: string, count: number) =>
      `Throws typed in from real dice: ${count}, for ${names}. Their scoring was checked, but nobody can check that the dice fell so.`,
    totals: (names: string, count: number) =>
      `Turns written in as a total: ${count}, for ${names}. They add up, but their dice can’t be checked, and they are not graded.`,
    corrections: (names: string, count: number) =>
      `Totals that the host corrected: ${count}, for ${names}.`,
  },
};
