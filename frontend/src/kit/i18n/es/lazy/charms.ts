import type { CharmWords } from "../../en/lazy/charms";

export const charms: CharmWords = {
  things: {
    horseshoe: "Herradura",
    key: "Llave",
    acorn: "Bellota",
    eye: "Ojo",
    feather: "Pluma",
    thimble: "Dedal",
    cat: "Gato",
    mirror: "Espejo",
    purse: "Bolsa",
  },
  materials: { clay: "barro", copper: "cobre", amber: "ámbar" },
  name: (thing, material) => `${thing} de ${material}`,
  times: ["Una vez por partida", "Dos veces por partida", "Tres veces por partida"],
  about: {
    head_start: (share) => `Empiezas con el ${share} de la meta.`,
    line: (faces, points) => `Para ti, ${faces} vale ${points}.`,
    triple: (faces, share) => `Para ti, ${faces} vale un ${share} más.`,
    ward: (material) => `Los amuletos de ${material} de los demás no hacen nada.`,
    rethrow: (times, dice) =>
      `${times}, vuelve a tirar ${dice === 1 ? "un dado" : `hasta ${dice} dados`} de una tirada.`,
    turn: (times, face) => `${times}, gira un dado de una tirada al ${face}.`,
    second_chance: (times) => `${times}, repite una tirada que fue farkle.`,
    double: (times) => `${times}, lo que apartas cuenta doble.`,
    bonus: (times, share) => `${times}, anota un turno con un ${share} más.`,
  },
  title: "Amuletos",
  shelf: "Amuletos: lleva uno",
  allow: "Permitir amuletos",
  budget: (budget) => `Cada cual tiene ${budget} para dados y un amuleto.`,
  notCounted: "El riesgo y la media no cuentan el amuleto.",
  usesOf: (name) => `${name}: usos que quedan`,
  takeOff: (charm) => `${charm}. Quitar`,
  usesLeft: (uses) => (uses === 1 ? "queda 1 uso" : uses ? `quedan ${uses} usos` : "sin usos"),
  foiled: "un Ojo lo anula",
  use: {
    rethrow: (faces) => (faces ? `Repetir ${faces}` : "Tirar otra vez"),
    turn: (face) => `Girar al ${face}`,
    double: "Doblar",
    bonus: (points) => (points ? `Plantarse ${points}` : "Plantarse con más"),
  },
  how: {
    rethrow: (dice) =>
      `Levanta ${dice === 1 ? "un dado" : `hasta ${dice} dados`} para tirar otra vez y toca tu amuleto.`,
    turn: (face) => `Levanta un dado y toca tu amuleto para girarlo al ${face}.`,
    second_chance: "Toca tu amuleto para repetir esta tirada.",
    double: "Toca tu amuleto y lo que apartes de esta tirada contará doble.",
    bonus: "Levanta tus dados y toca tu amuleto para anotar más.",
  },
  nothingYet: "Nada puntúa, pero aún no es farkle.",
  coach: {
    use: "Usa el amuleto",
    useOn: "Usa el amuleto con",
    bank: (points) => `anota ${points} con el amuleto`,
    giveUp: "Da el turno por perdido",
    whyUse: "Ahora rinde más de lo que cabe esperar después.",
    whyGiveUp: "El amuleto valdrá más después.",
    leavesOut:
      "Los amuletos guardados para otros turnos solo cuentan como ventaja. En el resto de este turno, solo se cuenta con cambiar dados para evitar un farkle.",
  },
};
