// Model-translated.
import type { profile as english } from "../../en/lazy/profile";

export const profile: typeof english = {
  title: "Tu perfil",
  loading: "Consultando el registro…",
  none: "Aún no hay nada anotado",
  noneWhy:
    "Termina una partida y la taberna guardará tu nombre, tu escudo, tus reglas y tus partidas. Sin cuenta ni contraseña.",
  save: "Guardar",
  saved: "Guardado para todos tus dispositivos.",
  keeper: (clubs) =>
    `Eres responsable de ${clubs}. Antes de seguir, asegúrate de que alguien más lo sea.`,

  tables: {
    title: "Tus mesas",
    waiting: (count) => (count === 1 ? "Una mesa te espera." : `${count} mesas te esperan.`),
    yourTurn: "Te toca",
    with: (names) => `Con ${names}`,
    more: (count) => `${count} más`,
    alone: "Solo tú",
    playing: "en juego",
    between: "entre partidas",
    watching: "mirando",
  },

  record: {
    title: "Tu historial",
    games: "Partidas",
    wins: "Victorias",
    accuracy: "Precisión",
    drills: "Errores por corregir",
    rules: "Tus reglas de la casa",
    forget: "Olvidarlas",
    askForget: (name) => `¿Olvidar «${name}»?`,
    playThem: "Jugar con ellas",
    older: "Ver partidas anteriores",
    kept: (count) => `Tu perfil recoge tus últimas ${count} partidas.`,
  },

  devices: {
    title: "Tus dispositivos",
    program: "Otro programa",
    current: "Este dispositivo",
    used: (when) => `Última visita: ${when}`,
    added: (when) => `Añadido el ${when}`,
    add: "Añadir un dispositivo",
    signOut: "Desvincular",
    signOutTitle: (device) => `¿Desvincular ${device}?`,
    signOutWhy:
      "Saldrá de tus mesas y olvidará tu perfil. Un enlace nuevo puede traerlo de vuelta.",
    onlyOne:
      "Es tu único dispositivo. Si cierras su sesión, solo tu llave o el tabernero podrán hacerte volver.",
    isOut: (device) => `Se ha desvinculado ${device}.`,
  },

  adding: {
    how: "Abre este enlace en el otro dispositivo. Sirve una sola vez, durante diez minutos.",
    qr: "Código QR del enlace para tu otro dispositivo",
    orType: (address) => `O entra en ${address} y escribe:`,
    link: "Enlace para tu otro dispositivo",
    secret: "Quien lo use jugará como tú, así que no lo compartas.",
    expired: "Han pasado los diez minutos.",
    again: "Crear otro enlace",
    arrived: "Listo: el otro dispositivo ya juega como tú.",
  },

  elsewhere: "¿Has jugado en otro sitio?",

  signIn: {
    ask: (name) => `Con esto, este dispositivo jugará como ${name}. Sigue solo si eres tú.`,
    nameless: "alguien sin nombre",
    already: "Este dispositivo ya tiene ese perfil. Abre el enlace en el otro.",
    replaces: (name) =>
      `Hasta ahora este dispositivo es ${name}, con su propio perfil. Perderá sus clubes, su bolsa y los asientos con otro nombre.`,
    bring: (count) =>
      count === 1 ? "Llevar la partida jugada aquí" : `Llevar las ${count} partidas jugadas aquí`,
    deed: "Sí, soy yo",
  },

  deleting: {
    lasts: "Sin llave, un perfil se olvida tras dos años sin visitas.",
    open: "Borrar mi perfil",
    title: "¿Borrar tu perfil?",
    goes: "Tu nombre, tus reglas, tus partidas, tus ejercicios y tu bolsa se borran para siempre. Dejas tus mesas y se desvinculan todos los dispositivos.",
    stays:
      "Los registros de las partidas y las clasificaciones de los clubes son también de los demás, y conservan tu nombre.",
    deed: "Borrarlo",
  },
};
