/** The pad with no server, and mending a turn. */
export const away = {
  onlyHere: "Only on this phone",
  unsent: (count: number) =>
    count === 1 ? "1 entry only on this phone" : `${count} entries only on this phone`,
  away: "No tavern. The pad goes on.",
  needsTavern: "That needs the tavern, which can’t be reached just now.",
  botWaits: (name: string) => `${name} is a bot, and can’t throw until the tavern is back.`,
  diceWait: (name: string) => `The tavern’s dice can’t be thrown for ${name} until it is back.`,
  facesNeedTavern:
    "Under these rules, dice can’t be scored until the tavern is back. Type the turn’s total.",
  noRules:
    "The tavern can’t be reached, and this phone doesn’t have these rules yet. Choose others.",
  notHere: "This game was scored in another browser, or is no longer kept in this one.",
  wentHome: "went home",
  goesHome: (name: string) => `${name} has gone home`,
  goesHomeSure: "They are out of this game. It can’t be undone.",
  turnSoFar: (points: number) => `${points} so far.`,
  door: { playing: "in play", finished: "not handed in" },
  club: { label: "For which club?", none: "None", members: "The club’s members" },
  fate: {
    waits:
      "This game goes in when the tavern is back. If its address changes, save the sheet for your club to import.",
    kept: "The tavern has this game.",
    inClub: (club: string) => `This game is in the book of ${club}.`,
    refused: "The tavern didn’t take this game. Save the sheet for your club to import.",
    atTable:
      "The table is still playing this game. If nobody will finish it there, count this one, which closes the table.",
    countIt: "Count this game",
    endedAtTable: "The table finished this game first, so its result is the one that counts.",
    notInClub: "The club didn’t take this game. Save the sheet for a keeper to import.",
  },
  file: { share: "Share the sheet", save: "Save the sheet" },
  menu: {
    about: "This game is scored on this phone alone. The tavern gets it once it is finished.",
    latecomer: "A latecomer’s name",
    seat: "Write in",
    drop: "Delete this game",
    dropSure: "Whatever the tavern doesn’t have of it is lost.",
    dropYes: "Delete",
  },
  twoBooks: {
    movedOn: "The table has moved on",
    movedOnWhy:
      "Something else happened at the table before it had these entries. Which book counts?",
    gone: "The table is gone",
    goneWhy: "It has closed, or you are no longer at it. Everything that you wrote is still here.",
    phone: "This phone",
    table: "The table",
    tellKeeper:
      "The tournament doesn’t get this phone’s book. If you go on with it, give a keeper the result.",
    carryOn: "Go on with this phone’s book",
    add: "Add these entries to the table",
    takeTable: "Go on with the table’s book",
    drop: "Delete these entries",
    dropSure: "The entries that are only on this phone will be lost.",
  },
  entries: {
    mend: (points: string) => `turn mended to ${points}`,
    correct: (total: number) => `total set to ${total}`,
    bank: (dice: string) => `banks ${dice}`,
  },
  mend: {
    how: "Tap a turn to mend it, or a total to correct it.",
    title: (name: string, round: number) => `Mend round ${round} for ${name}`,
    really: (was: string) => `It says ${was}. What did the turn score?`,
    follows: "Later totals and penalties follow. No other turn changes.",
    wasFarkle: "It was a farkle",
    save: "Mend it",
    mended: "mended",
    refused: {
      below_opening: "That would not have been enough to open.",
      below_minimum: "That is less than the smallest bank.",
      over_target: "That would pass the target, which must be met exactly.",
    },
  },
};
