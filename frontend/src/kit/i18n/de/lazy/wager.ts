import type { WagerWords } from "../../en/lazy/wager";

const coins = (count: number) => `${count} ${count === 1 ? "Münze" : "Münzen"}`;

export const wager: WagerWords = {
  title: "Um Münzen spielen",
  about:
    "Beide setzen gleich viel, und wer gewinnt, bekommt alles. Wer geht, verliert den Einsatz.",
  amount: "Münzen pro Person",
  outOfRange: (most) => `Gib eine ganze Zahl von 1 bis ${most} ein.`,
  empty: "Dein Beutel ist leer. Der erste Stammgast spielt ohne Einsatz und zahlt trotzdem.",
  offer: "Setzen",
  youOffer: (count, rival) => `Du hast ${coins(count)} gesetzt. ${rival} muss noch mitgehen.`,
  theyOffer: (count, rival) => `${rival} setzt ${coins(count)} auf das nächste Spiel.`,
  match: (count) => `${coins(count)} setzen`,
  offerLess: (count) => `Nur ${coins(count)} bieten`,
  decline: "Nein, danke",
  agreed: (pot) => `Wer gewinnt, bekommt ${coins(pot)}.`,
  callOff: "Wette absagen",
  calledOff: "Die Wette ist abgesagt, und die Münzen sind zurück.",
  wonBy: (name, count) => `${name} gewinnt ${coins(count)}.`,
};
