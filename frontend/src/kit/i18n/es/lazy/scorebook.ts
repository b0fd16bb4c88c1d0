// Model-translated.
import type { scorebook as english } from "../../en/lazy/scorebook";

export const scorebook: typeof english = {
  setup: {
    who: "¿Quién juega, por orden de turno?",
    another: "Otra persona",
    whichIsYou: "¿Cuál eres tú?",
    notPlaying: "Nadie: solo anoto los puntos",
    scorer: "Anotador",
    remove: (name) => `Quitar a ${name}`,
    nobody: "Escribe al menos un nombre.",
    start: "Empezar a anotar",
    rules: "Nuestras reglas",
    loadedDice:
      "Estas reglas llevan dados cargados, que solo la taberna puede tirar. Elige otro juego.",
    invite: "Antes, añadir un bot o a alguien de lejos",
  },
  pad: {
    label: "Teclado de puntos",
    total: "¿Cuánto vale el turno?",
    makes: (total) => `Con eso suma ${total}.`,
    farkle: "Farkle",
    erase: "Borrar",
    faces: (count) => `Toca las caras que han salido: faltan ${count}.`,
    facesDone: "¿Es esa la tirada?",
    enter: "Anotar tirada",
    back: "Volver",
    typed: (typed) => `Escrito: ${typed}.`,
    totalKeys: "Escribe los puntos y pulsa Intro, o pulsa F si es farkle.",
    facesKeys: "Escribe las caras, de 1 a 6, y pulsa Intro.",
  },
  refused: {
    opening: (points) =>
      `Para abrir hacen falta ${points} en un turno. Sigue tirando o toca Farkle.`,
    minimum: (points) => `El mínimo para plantarse es ${points}. Sigue tirando o toca Farkle.`,
    over: (points) => `Te pasas: faltan ${points} exactos. Un turno que se pasa es farkle.`,
  },
  ending: {
    title: "Esto acaba la partida",
    final: "Una partida acabada no se puede deshacer.",
    keeperCorrects:
      "¿Un resultado equivocado? Un responsable puede corregirlo en la página del club, en «Partidas».",
    stays:
      "Esta partida se queda como está. Si acabó por error, empieza otra y toca aquí cada total para ponerlo.",
    yes: "Acabar la partida",
    no: "Volver",
  },
  tools: {
    label: "Libro de puntos",
    undo: "Deshacer",
    undoFor: (name) => `Deshacer la última jugada de ${name}`,
    sheet: "Hoja",
    total: "Poner total",
    faces: "Poner dados",
    server: "Dados de la casa",
    scoreFor: (name) => `Anotar por ${name}`,
    realDice: "Mis dados",
    skip: (name) => `Saltar el turno de ${name}`,
    handBack: "Devolver",
  },
  sheet: {
    round: "Ronda",
    total: "Total",
    empty: "Aún no se ha jugado ningún turno.",
    loading: "Buscando la hoja…",
    print: "Imprimir",
    kinds: {
      farkle: "Farkle",
      pass: "Saltado",
      instant_win: "Victoria directa",
      correction: "Corregido",
      overtime: "Prórroga",
    },
    marks: {
      total: "anotado a mano",
      faces: "dados reales, tirada a tirada",
      house: "jugado por la casa",
    },
    correct: (name) => `Corregir el total de ${name}`,
    rightTotal: (was) => `Pone ${was}. ¿Cuánto debería ser?`,
    seen: "Toda la mesa ve la corrección, y queda en la hoja.",
    sign: "Cambiar el signo",
    save: "Corregir",
  },
  check: {
    partly: "Las cuentas cuadran. Los dados reales no se pueden comprobar",
    noThrows: "La taberna no tiró ningún dado en esta partida.",
    faces: (names, count) =>
      `Tiradas anotadas de dados reales: ${count}, de ${names}. Se comprobó su puntuación, pero nadie puede comprobar que salieran así.`,
    totals: (names, count) =>
      `Turnos anotados como total: ${count}, de ${names}. Las sumas cuadran, pero sus dados no se pueden comprobar y no se califican.`,
    corrections: (names, count) => `Totales corregidos a mano: ${count}, de ${names}.`,
  },
};
