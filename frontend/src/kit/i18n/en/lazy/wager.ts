const coins = (count: number) => `${count} ${count === 1 ? "coin" : "coins"}`;

export const wager = {
  title: "Play for coins",
  about:
    "You each put down the same, and the winner takes both. Walking out of the game forfeits yours.",
  amount: "Coins from each of you",
  outOfRange: (most: number) => `Enter a whole number from 1 to ${most}.`,
  empty: "Your purse is empty. The first of the regulars plays for nothing, and pays.",
  offer: "Put them down",
  youOffer: (count: number, rival: string) =>
    `You have put down ${coins(count)}. Waiting for ${rival} to match it.`,
  theyOffer: (count: number, rival: string) => `${rival} puts ${coins(count)} on the next game.`,
  match: (count: number) => `Put down ${coins(count)}`,
  offerLess: (count: number) => `Offer ${coins(count)} instead`,
  decline: "No, thanks",
  agreed: (pot: number) => `The winner takes ${coins(pot)}.`,
  callOff: "Call it off",
  calledOff: "The wager is off, and the coins have gone back.",
  wonBy: (name: string, count: number) => `${name} wins ${coins(count)}.`,
};

export type WagerWords = typeof wager;
