export const charms = {
  things: {
    horseshoe: "Horseshoe",
    key: "Key",
    acorn: "Acorn",
    eye: "Eye",
    feather: "Feather",
    thimble: "Thimble",
    cat: "Cat",
    mirror: "Mirror",
    purse: "Purse",
  },
  materials: { clay: "Clay", copper: "Copper", amber: "Amber" },
  name: (thing: string, material: string) => `${material} ${thing}`,
  times: ["Once a game", "Twice a game", "Three times a game"],
  about: {
    head_start: (share: string) => `You start with ${share} of the target.`,
    line: (faces: string, points: number) => `For you, ${faces} is a line worth ${points}.`,
    triple: (faces: string, share: string) => `For you, ${faces} is worth ${share} more.`,
    ward: (material: string) => `The others’ ${material.toLowerCase()} charms do nothing.`,
    rethrow: (times: string, dice: number) =>
      `${times}, throw ${dice === 1 ? "one die" : `up to ${dice} dice`} of a throw again.`,
    turn: (times: string, face: string) => `${times}, turn one die of a throw to a ${face}.`,
    second_chance: (times: string) => `${times}, throw again after a farkle.`,
    double: (times: string) => `${times}, a keep counts double.`,
    bonus: (times: string, share: string) => `${times}, bank a turn for ${share} more.`,
  },
  title: "Charms",
  shelf: "Charms: wear one",
  allow: "Allow charms",
  budget: (budget: number) => `Everyone has ${budget} to spend on dice and a charm.`,
  notCounted: "The risk and mean turn are without a charm.",
  usesOf: (name: string) => `${name}: uses left`,
  takeOff: (charm: string) => `${charm}. Take it off`,
  usesLeft: (uses: number) => (uses === 1 ? "1 use left" : uses ? `${uses} uses left` : "used up"),
  foiled: "foiled by an Eye",
  use: {
    rethrow: (faces: string) => (faces ? `Throw ${faces} again` : "Throw again"),
    turn: (face: number) => `Turn to a ${face}`,
    double: "Double",
    bonus: (points?: number) => (points ? `Bank ${points}` : "Bank more"),
  },
  how: {
    rethrow: (dice: number) =>
      `Lift ${dice === 1 ? "one die" : `up to ${dice} dice`} to throw again, then tap your charm.`,
    turn: (face: number) => `Lift one die, then tap your charm to turn it to a ${face}.`,
    second_chance: "Tap your charm to make this throw again.",
    double: "Tap your charm, and what you keep from this throw counts double.",
    bonus: "Lift your keep, then tap your charm to bank it for more.",
  },
  nothingYet: "Nothing scores, but it is no farkle yet.",
  coach: {
    use: "Use the charm",
    useOn: "Use the charm on",
    bank: (points: number) => `bank ${points} with the charm`,
    giveUp: "Give the turn up",
    whyUse: "It gains more now than it is likely to later.",
    whyGiveUp: "The charm is worth more later.",
    leavesOut:
      "Charms that are kept for later turns count only as a head start. Later in this turn, changing dice is counted on only to save a farkle.",
  },
};

export type CharmWords = typeof charms;
