import type { WagerWords } from "../../en/lazy/wager";

const coins = (count: number) => `${count} ${count < 2 ? "pièce" : "pièces"}`;

export const wager: WagerWords = {
  title: "Jouer pour des pièces",
  about: "Chacun mise autant, et le gagnant emporte tout. Quitter la partie fait perdre sa mise.",
  amount: "Pièces par personne",
  outOfRange: (most) => `Il faut un nombre entier de 1 à ${most}.`,
  empty: "La bourse est vide. Le premier des habitués joue sans mise, et paie quand même.",
  offer: "Miser",
  youOffer: (count, rival) => `Mise posée\u00a0: ${coins(count)}. À ${rival} de suivre.`,
  theyOffer: (count, rival) => `${rival} mise ${coins(count)} sur la prochaine partie.`,
  match: (count) => `Miser ${coins(count)}`,
  offerLess: (count) => `Proposer plutôt ${coins(count)}`,
  decline: "Non, merci",
  agreed: (pot) => `Le gagnant emporte ${coins(pot)}.`,
  callOff: "Annuler le pari",
  calledOff: "Le pari est annulé, et les pièces sont rendues.",
  wonBy: (name, count) => `${name} gagne ${coins(count)}.`,
};
