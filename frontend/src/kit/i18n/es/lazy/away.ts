// Model-translated.
import type { away as english } from "../../en/lazy/away";

export const away: typeof english = {
  onlyHere: "Solo en este móvil",
  unsent: (count: number) =>
    count === 1 ? "1 apunte solo en este móvil" : `${count} apuntes solo en este móvil`,
  away: "Sin taberna. Sigue anotando.",
  needsTavern: "Para eso hace falta la taberna, y ahora no responde.",
  botWaits: (name: string) => `${name} es un bot y no puede tirar hasta que vuelva la taberna.`,
  diceWait: (name: string) =>
    `Los dados de la taberna no se pueden tirar por ${name} hasta que vuelva.`,
  facesNeedTavern:
    "Con estas reglas no se pueden puntuar los dados hasta que vuelva la taberna. Escribe el total del turno.",
  noRules: "La taberna no responde y este móvil aún no tiene estas reglas. Elige otras.",
  notHere: "Esta partida se anotó en otro navegador, o ya no se guarda en este.",
  wentHome: "se fue a casa",
  goesHome: (name: string) => `${name} se ha ido a casa`,
  goesHomeSure: "Queda fuera de esta partida. No se puede deshacer.",
  turnSoFar: (points: number) => `Van ${points}.`,
  door: { playing: "en juego", finished: "sin entregar" },
  club: { label: "¿Para qué club?", none: "Ninguno", members: "Los miembros del club" },
  fate: {
    waits:
      "Esta partida se entregará cuando vuelva la taberna. Si cambia su dirección, guarda la hoja para que tu club la importe.",
    kept: "La taberna ya tiene esta partida.",
    inClub: (club: string) => `Esta partida está en el libro de ${club}.`,
    refused: "La taberna no aceptó esta partida. Guarda la hoja para que tu club la importe.",
    atTable:
      "La mesa sigue jugando esta partida. Si nadie va a terminarla allí, haz que cuente esta, y la mesa se cerrará.",
    countIt: "Contar esta partida",
    endedAtTable: "La mesa terminó antes esta partida, así que cuenta su resultado.",
    notInClub: "El club no aceptó esta partida. Guarda la hoja para que la importe quien lo lleva.",
  },
  file: { share: "Compartir la hoja", save: "Guardar la hoja" },
  menu: {
    about: "Esta partida se anota solo en este móvil. La taberna la recibe cuando termine.",
    latecomer: "Nombre de quien llega tarde",
    seat: "Apuntar",
    drop: "Borrar esta partida",
    dropSure: "Se perderá todo lo que la taberna no tenga de ella.",
    dropYes: "Borrar",
  },
  twoBooks: {
    movedOn: "La mesa ha seguido adelante",
    movedOnWhy: "En la mesa pasó otra cosa antes de que llegaran estos apuntes. ¿Qué libreta vale?",
    gone: "La mesa ya no está",
    goneWhy: "Se ha cerrado, o ya no estás en ella. Todo lo que anotaste sigue aquí.",
    phone: "Este móvil",
    table: "La mesa",
    tellKeeper:
      "El torneo no recibe la libreta de este móvil. Si sigues con ella, da el resultado a quien lleva el club.",
    carryOn: "Seguir con la libreta de este móvil",
    add: "Añadir estos apuntes a la mesa",
    takeTable: "Seguir con la libreta de la mesa",
    drop: "Borrar estos apuntes",
    dropSure: "Se perderán los apuntes que solo están en este móvil.",
  },
  entries: {
    mend: (points: string) => `turno enmendado a ${points}`,
    correct: (total: number) => `total fijado en ${total}`,
    bank: (dice: string) => `se planta con ${dice}`,
  },
  mend: {
    how: "Toca un turno para enmendarlo, o un total para corregirlo.",
    title: (name: string, round: number) => `Enmendar la ronda ${round} de ${name}`,
    really: (was: string) => `Pone ${was}. ¿Cuánto valió el turno?`,
    follows: "Los totales y castigos posteriores se ajustan. Ningún otro turno cambia.",
    wasFarkle: "Fue un farkle",
    save: "Enmendar",
    mended: "enmendado",
    refused: {
      below_opening: "Eso no habría bastado para abrir.",
      below_minimum: "Eso es menos del mínimo para plantarse.",
      over_target: "Eso pasaría de la meta, que hay que alcanzar justa.",
    },
  },
};
