// Model-translated.
import type { clubFiles as english } from "../../en/lazy/clubFiles";

const games = (n: number) => (n === 1 ? "1 partida" : `${n.toLocaleString("es")} partidas`);

export const clubFiles: typeof english = {
  bringIn: "Importar partidas",
  about: "Trae partidas de una hoja de cálculo o un CSV. Antes verás qué se añadiría.",
  choose: "Elige un archivo o suéltalo aquí",
  layouts:
    "Una fila es una partida, con fecha y una columna por jugador. O es un jugador de una partida, con fecha, partida, nombre y puntos.",
  reading: "Leyendo…",
  bringing: "Anotando en el libro…",
  action: "Importar",
  brought: (n) => `Importado: ${games(n)}.`,
  whichWay: (date) => `¿Cómo se lee ${date}?`,
  dmy: "Primero va el día",
  mdy: "Primero va el mes",
  ymd: "Primero va el año",
  adds: (n) => (n ? `Añade ${games(n)}.` : "No añade ninguna partida."),
  span: (first, last) => (first === last ? `Del ${first}.` : `Del ${first} al ${last}.`),
  tallies: (n) => `Cuentas iniciales: ${n}.`,
  repeats: (n) => `Ya en el club: ${n}.`,
  unread: (list) => `Se omite, por no tener puntos: ${list}.`,
  whoIsWho: "Quién es quién",
  becomes: { new: "Miembro nuevo", guest: "Invitado", skip: "Omitir" },
  whole: (name) => `Es el club ${name} entero, con sus reglas, temporadas y registros.`,
  whichIsYou: "¿Quién eres tú?",
  noneOfThem: "Nadie de la lista",
  row: (row, sheet, fault) => `${sheet ? `${sheet}, fila` : "Fila"} ${row}: ${fault}`,
  more: (n) => `Y ${n} más.`,
  past: (n) => `Archivos importados (${n})`,
  takeBack: "Retirar",
  goes: (n) => `Se quita lo que trajo: ${games(n)}, sus correcciones y las cuentas iniciales.`,
  membersGo: (list) => `También se van los miembros que añadió: ${list}.`,
  saveAbout:
    "Un archivo guarda miembros, reglas, temporadas, partidas y registros, pero no el enlace. Para fundar el club de nuevo en cualquier taberna, funda allí un club y elige este archivo.",
  refusals: {
    file_too_large: "Un archivo puede tener 25 MB como máximo, o 200 MB descomprimido.",
    bad_file: "No se puede leer el archivo. Quizá esté dañado o tenga contraseña.",
    no_games_found:
      "No se encontraron partidas. La cabecera necesita una fecha y una columna por jugador, o bien fecha, partida, nombre y puntos.",
    bad_rows: "Corrige estas filas y vuelve a elegir el archivo.",
    dates_unclear: "Indica si va primero el día o el mes.",
    club_not_empty: "Ese archivo es un club entero. Funda un club nuevo para él en la entrada.",
    club_changed: "El club cambió mientras tanto y no se añadió nada. Inténtalo de nuevo.",
  },
  faults: {
    no_date: () => "falta la fecha.",
    bad_date: (value) => `«${value}» no es una fecha con día, mes y año.`,
    date_to_come: (value) => `${value} aún no ha llegado.`,
    date_unclear: (value) => `${value} puede leerse de dos formas.`,
    date_other_way: (value) => `${value} tiene el día y el mes al revés que las demás.`,
    bad_score: (value) => `«${value}» no es un número entero de puntos.`,
    bad_value: (value) => `«${value}» no encaja en su columna.`,
    bad_name: (value) => `«${value}» no es un nombre de 1 a 24 caracteres.`,
    no_name: (value) => `${value} no está bajo ningún nombre.`,
    which_member: (value) => `${value} puede ser más de un miembro.`,
    twice: (value) => `${value} aparece dos veces en una partida.`,
    no_winner: () => "faltan puntos, o un ganador que haya jugado.",
    alone: () => "solo jugó una persona.",
    too_many: () => "jugaron más de 24.",
  },
};
