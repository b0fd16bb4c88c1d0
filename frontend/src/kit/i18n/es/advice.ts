// Model-translated.
import type { Messages } from "../en";

const dice = (count: number) => (count === 1 ? "1 dado" : `${count} dados`);

export const advice: Messages["advice"] = {
  estimate: "estimación",
  chance: "Probabilidad de ganar",
  review: "Análisis",
  reviewInNewTab: "se abre en otra pestaña",
  farkle: "Nada puntúa: esta tirada es un farkle.",

  move: {
    keep: "Apartar",
    bank: (points) => `plantarse con ${points}`,
    roll: (count) => `tirar ${dice(count)}`,
    bankNow: (points) => `Plantarse con ${points}`,
    rollOn: (count) => `Tirar ${dice(count)}`,
    afresh: (count) => `Empezar de cero con ${dice(count)}`,
    takeOver: (points, count) => `Tomar el relevo de ${points} con ${dice(count)}`,
    played: "Jugada",
    better: "Mejor",
    best: "Lo mejor",
    cost: (chance) => `Cedió un ${chance}`,
  },

  why: {
    wins: "Si te plantas ahora, ganas.",
    enough: (points, risk) => `${points} es demasiado para arriesgarlo a un ${risk} de farkle.`,
    overlooked: (best, played) =>
      `La mejor elección lleva el turno a ${best}, y la tuya solo a ${played}.`,
    holdBack: "Plantarte con menos de lo posible te deja mejor situado.",
    cannotBank: "Aún no puedes plantarte, y así te queda la mejor tirada.",
    mustRoll: "Las reglas aún no te dejan plantarte en este turno.",
    bankLoses: "Si te plantas ahora, pierdes.",
    hotDice: (count, risk) =>
      `Dados calientes: vuelven los ${count}, con solo un ${risk} de farkle.`,
    moreDice: (risk, greedy) => `Apartar menos dados baja el riesgo del ${greedy} al ${risk}.`,
    betterDice: (risk, other) =>
      `Así quedan mejores dados: un riesgo del ${risk} y no del ${other}.`,
    behind: (gap, risk) => `Vas ${gap} por detrás: un riesgo del ${risk} vale la pena.`,
    worthIt: (points, risk) =>
      `Hay más que ganar que los ${points} en juego, con un riesgo del ${risk}.`,
    takeOver: (points, risk) => `Empezar con ${points} vale un riesgo del ${risk}.`,
    afresh: (points, risk) => `Empezar con ${points} no vale un riesgo del ${risk}.`,
  },

  coach: {
    title: "El consejero",
    risk: "Riesgo de farkle",
    best: "Lo mejor:",
    ifBank: "Ganas al plantarte",
    ifRoll: "Ganas al tirar",
    ifTakeOver: "Ganas con relevo",
    noFigure: "no es posible",
    forBest: "Cifras para la mejor elección",
    forLifted: (faces) => `Cifras si apartas ${faces}`,
    firstThrow: "Aún no hay nada en juego: tira.",
    waiting: "El consejero mira los dados…",
    silent: "El consejero no tiene respuesta ahora.",
  },
};
