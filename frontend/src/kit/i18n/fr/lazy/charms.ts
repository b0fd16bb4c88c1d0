import type { CharmWords } from "../../en/lazy/charms";

export const charms: CharmWords = {
  things: {
    horseshoe: "Fer à cheval",
    key: "Clé",
    acorn: "Gland",
    eye: "Œil",
    feather: "Plume",
    thimble: "Dé à coudre",
    cat: "Chat",
    mirror: "Miroir",
    purse: "Bourse",
  },
  materials: { clay: "d’argile", copper: "de cuivre", amber: "d’ambre" },
  name: (thing, material) => `${thing} ${material}`,
  times: ["Une fois par partie", "Deux fois par partie", "Trois fois par partie"],
  about: {
    head_start: (share) => `Vous commencez avec ${share} de l’objectif.`,
    line: (faces, points) => `Pour vous, ${faces} vaut ${points}.`,
    triple: (faces, share) => `Pour vous, ${faces} vaut ${share} de plus.`,
    ward: (material) => `Les talismans ${material} des autres sont sans effet.`,
    rethrow: (times, dice) =>
      `${times}, relancez ${dice === 1 ? "un dé" : `jusqu’à ${dice} dés`} d’un lancer.`,
    turn: (times, face) => `${times}, tournez un dé sur le ${face}.`,
    second_chance: (times) => `${times}, refaites un lancer qui était un farkle.`,
    double: (times) => `${times}, les dés gardés comptent double.`,
    bonus: (times, share) => `${times}, encaissez un tour avec ${share} de plus.`,
  },
  title: "Talismans",
  shelf: "Talismans : portez-en un",
  allow: "Autoriser les talismans",
  budget: (budget) => `Chacun a ${budget} pour ses dés et un talisman.`,
  notCounted: "Risque et moyenne s’entendent sans talisman.",
  usesOf: (name) => `${name}\u00a0: usages restants`,
  takeOff: (charm) => `${charm}. Retirer`,
  usesLeft: (uses) => (uses ? `encore ${uses} fois` : "plus d’usage"),
  foiled: "un Œil l’annule",
  use: {
    rethrow: (faces) => (faces ? `Relancer ${faces}` : "Relancer"),
    turn: (face) => `Tourner sur ${face}`,
    double: "Doubler",
    bonus: (points) => (points ? `Encaisser ${points}` : "Encaisser plus"),
  },
  how: {
    rethrow: (dice) =>
      `Soulevez ${dice === 1 ? "un dé" : `jusqu’à ${dice} dés`} à relancer, puis touchez votre talisman.`,
    turn: (face) => `Soulevez un dé, puis touchez votre talisman pour le tourner sur le ${face}.`,
    second_chance: "Touchez votre talisman pour refaire ce lancer.",
    double: "Touchez votre talisman : ce que vous gardez de ce lancer comptera double.",
    bonus: "Soulevez vos dés, puis touchez votre talisman pour encaisser plus.",
  },
  nothingYet: "Rien ne marque, mais ce n’est pas encore un farkle.",
  coach: {
    use: "Utilisez le talisman",
    useOn: "Utilisez le talisman sur",
    bank: (points) => `encaissez ${points} avec le talisman`,
    giveUp: "Abandonnez le tour",
    whyUse: "Il rapporte plus maintenant qu’on ne peut l’espérer plus tard.",
    whyGiveUp: "Le talisman vaudra davantage plus tard.",
    leavesOut:
      "Les talismans gardés pour d’autres tours ne comptent que comme une avance. Dans la suite de ce tour, changer des dés ne sert qu’à éviter un farkle.",
  },
};
