const dice = (count: number) => (count === 1 ? "1 die" : `${count} dice`);

/** The coach's words, which a table needs. The back room's own are in `lazy/review.ts`. */
export const advice = {
  estimate: "estimate",
  chance: "Chance of winning",
  review: "Review",
  reviewInNewTab: "opens in a new tab",
  farkle: "Nothing scores: this throw is a farkle.",

  move: {
    keep: "Keep",
    bank: (points: number) => `bank ${points}`,
    roll: (count: number) => `roll ${dice(count)}`,
    bankNow: (points: number) => `Bank ${points}`,
    rollOn: (count: number) => `Roll ${dice(count)}`,
    afresh: (count: number) => `Start afresh with ${dice(count)}`,
    takeOver: (points: number, count: number) => `Take over ${points} with ${dice(count)}`,
    played: "Played",
    better: "Better",
    best: "Best",
    cost: (chance: string) => `Gave up ${chance}`,
  },

  why: {
    wins: "Banking now wins the game.",
    enough: (points: number, risk: string) =>
      `${points} is too much to stake on a farkle risk of ${risk}.`,
    overlooked: (best: number, played: number) =>
      `The best keep brings the turn to ${best}, and yours to only ${played}.`,
    holdBack: "Banking less than you could leaves you better placed.",
    cannotBank: "You can’t bank yet, and this keep leaves the best throw.",
    mustRoll: "The rules don’t let you bank this turn yet.",
    bankLoses: "Banking now would lose the game.",
    hotDice: (count: number, risk: string) =>
      `Hot dice: all ${count} come back, and farkle just ${risk} of the time.`,
    moreDice: (risk: string, greedy: string) =>
      `Keeping fewer dice cuts the risk from ${greedy} to ${risk}.`,
    betterDice: (risk: string, other: string) =>
      `That leaves better dice to throw: a risk of ${risk}, not ${other}.`,
    behind: (gap: number, risk: string) =>
      `You trail by ${gap}, so a risk of ${risk} is worth taking.`,
    worthIt: (points: number, risk: string) =>
      `More is to be won than the ${points} at stake, at a risk of ${risk}.`,
    takeOver: (points: number, risk: string) => `A start of ${points} is worth a risk of ${risk}.`,
    afresh: (points: number, risk: string) => `A start of ${points} isn’t worth a risk of ${risk}.`,
  },

  coach: {
    title: "The coach",
    risk: "Farkle risk",
    best: "Best:",
    ifBank: "Win if you bank",
    ifRoll: "Win if you roll",
    ifTakeOver: "Win if you take over",
    noFigure: "not possible",
    forBest: "Figures for the best keep",
    forLifted: (faces: string) => `Figures for keeping ${faces}`,
    firstThrow: "Nothing is at stake yet: roll.",
    waiting: "The coach watches the dice…",
    silent: "The coach has no answer just now.",
  },
};
