export const bench = {
  title: "Dice bench",
  subtitle: "The best of the dice that you own",
  best: "Your best six",
  begin:
    "Add the dice that you own, from the tavern’s shelves or by their weights. Plain dice make up the rest.",
  add: "Add dice",
  how: "Tap a die once for each that you own.",
  count: (count: number) => `Dice on the bench: ${count}.`,
  bestWhy: "The highest mean turn that a search finds, by the tavern’s scoring.",
  owned: "The dice that you own",
  more: (die: string) => `One more: ${die}`,
  fewer: (die: string) => `One fewer: ${die}`,
  rival: "Against a rival",
  rivalsDice: "Their dice",
  target: "Points to win",
  first: "You win, throwing first",
  second: "You win, throwing second",
  practise: "What do I keep?",
  link: "Link to this bench",
};

export type BenchWords = typeof bench;
