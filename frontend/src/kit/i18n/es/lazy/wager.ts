import type { WagerWords } from "../../en/lazy/wager";

const coins = (count: number) => `${count} ${count === 1 ? "moneda" : "monedas"}`;

export const wager: WagerWords = {
  title: "Jugar por monedas",
  about: "Cada uno pone lo mismo, y quien gana se lo lleva todo. Si abandonas, pierdes lo tuyo.",
  amount: "Monedas de cada uno",
  outOfRange: (most) => `Escribe un número entero de 1 a ${most}.`,
  empty: "Tu bolsa está vacía. El primero de los parroquianos juega sin apuesta, y paga.",
  offer: "Ponerlas en la mesa",
  youOffer: (count, rival) => `Has puesto ${coins(count)}. Falta que ${rival} lo iguale.`,
  theyOffer: (count, rival) => `${rival} apuesta ${coins(count)} a la próxima partida.`,
  match: (count) => `Poner ${coins(count)}`,
  offerLess: (count) => `Ofrecer solo ${coins(count)}`,
  decline: "No, gracias",
  agreed: (pot) => `Quien gane se lleva ${coins(pot)}.`,
  callOff: "Anular la apuesta",
  calledOff: "La apuesta se ha anulado y las monedas se han devuelto.",
  wonBy: (name, count) => `${name} gana ${coins(count)}.`,
};
