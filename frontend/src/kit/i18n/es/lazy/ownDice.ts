import type { OwnDiceWords } from "../../en/lazy/ownDice";

export const ownDice: OwnDiceWords = {
  title: "Tus propios dados",
  allow: "Permitir dados propios",
  allowed: "Trae cualquier dado, también los tuyos. Nada tiene precio.",
  define: "Definir un dado",
  name: "Nombre",
  weights: "Sus seis pesos, del 1 al 6",
  weightsHelp:
    "Tal como se publican: 66,7% 6,7% 3,3% 3,3% 6,7% 13,3%, o 10:1:1:1:1:1. Solo cuentan las proporciones.",
  notWeights: "Los pesos son seis números de 0 a un millón, no todos 0, como 10:1:1:1:1:1.",
  joker: "Su 1 es un comodín",
  keep: "Guardarlo en mi perfil",
  replace: "Sustituir mi dado de ese nombre",
  forget: "Olvidar",
  forgetDie: (die) => `Olvidar ${die}`,
};
