export const ownDice = {
  title: "Your own dice",
  allow: "Allow own dice",
  allowed: "Bring any dice, your own too. Nothing has a price.",
  define: "Define a die",
  name: "Name",
  weights: "Its six weights, for 1 to 6",
  weightsHelp:
    "As they are published: 66.7% 6.7% 3.3% 3.3% 6.7% 13.3%, or 10:1:1:1:1:1. Only the proportions matter.",
  notWeights: "Weights are six numbers from 0 to a million, not all 0, as 10:1:1:1:1:1.",
  joker: "Its 1 is a joker",
  keep: "Keep it in my profile",
  replace: "Replace my die of that name",
  forget: "Forget",
  forgetDie: (die: string) => `Forget ${die}`,
};

export type OwnDiceWords = typeof ownDice;
