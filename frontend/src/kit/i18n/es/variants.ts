// Model-translated.
import type { variants as english } from "../en/variants";

export const variants: typeof english = {
  keepScore: "Llevar la cuenta",
  sheet: "Hoja de puntos",
  realDice: "dados reales",
  typedIn: "Dados reales, anotados a mano.",
  undoBank: "Deshacer",
  waits: (name) => `${name} no está. La mesa espera.`,
  passOver: "Saltar su turno",
  say: {
    typedThrow: (name, faces) => `${name} saca ${faces} con dados reales.`,
    whole: "Anotado a mano.",
    passed: (name) => `Se salta el turno de ${name}.`,
    corrected: (name, was, score) => `Se corrige el total de ${name}: de ${was} a ${score}.`,
    mended: (name, was, points, score) =>
      `Se cambia un turno de ${name}: de ${was} a ${points}. Tiene ${score}.`,
    undone: {
      roll: (name, score) => `Se deshace la tirada de ${name}. Tiene ${score}.`,
      bank: (name, score) => `Se deshace lo que sumó ${name}. Vuelve a ${score}.`,
      score: (name, score) => `Se deshace el turno de ${name}. Vuelve a ${score}.`,
      pass: (name, score) => `${name} recupera el turno saltado, con ${score}.`,
      correct: (name, score) => `Se deshace la corrección. ${name} vuelve a ${score}.`,
    },
  },
  undone: "Deshecho",
  corrected: "Corregido",
  turns: {
    round: (round, turns) => `ronda ${round} de ${turns}`,
    goal: (turns) => `rondas: ${turns}`,
    started: (turns) => `Gana quien más tenga tras la ronda ${turns}.`,
    alone: (turns) => `¿Cuánto sumarás al acabar la ronda ${turns}?`,
    last: "Es el último turno de cada cual.",
    scored: (name, score) => `¡${name} suma ${score}!`,
  },
  tries: {
    missed: "¡Fallo!",
    left: (tries) => `Intentos que le quedan al último dado: ${tries}.`,
  },
  instant: {
    title: "¡Victoria directa!",
    won: (name) => `¡Con esa tirada ${name} gana al instante!`,
    six_ones: "Seis unos ganan al instante.",
    six_of_a_kind: "Seis iguales ganan al instante.",
    five_of_a_kind: "Cinco iguales ganan al instante.",
  },
  exact: {
    goal: (target) => `a ${target} exactos`,
    started: (target) => `Jugamos a ${target} exactos.`,
    needs: (name, more) =>
      `A ${name} le faltan ${more} exactos. Los dados que se pasen no cuentan.`,
    there: (name) => `${name} lo tiene justo: ¡a plantarse!`,
    idle: (faces) => `${faces}: no puntúa o se pasa de la meta. Devuélvelo.`,
    level: (name) => `${name} solo puede empatar, y el empate es de quien llegó antes.`,
  },
  confirm: "Esa combinación hay que confirmarla: vuelve a tirar.",
  unbeaten: (name, score) =>
    `${name} tiene ${score}. Un turno por cabeza, y otro más cada vez que cambie el líder.`,
  onlyThrow: "Es tu única tirada.",
  everyFarkle: { penalty: (points) => `Eso cuesta ${points}.` },
  repeats: {
    title: "¡Otro farkle!",
    warning: (points) => `Otro farkle costaría ${points}.`,
    penalty: (points) => `Tantos seguidos cuestan ${points} más.`,
  },
};
