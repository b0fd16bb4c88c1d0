// Model-translated.
import type { Messages } from "../en";

export const lobby: Messages["app"]["lobby"] = {
  start: "¡Empezar Farkle!",
  needsTwo: "Esperando a otro jugador",
  stillPlain: (names) => `Aún sin dados cargados: ${names}`,
  hostStarts: (host) => `Esperando a que ${host} empiece`,
  board: "El juego de esta noche",
  otherGames: "Otros juegos",
  settings: "Ajustes de la mesa",
  addBot: "Añadir un bot",
  addSeat: "Añadir un asiento",
  addSeatAbout: "Para alguien que comparte este dispositivo contigo.",
  seatName: "Su nombre, si quieres",
  hints: "Permitir consejos",
  listed: "Anunciar esta mesa en la entrada",
  hintsOn: "Se permiten consejos.",
  hintsOff: "En esta mesa no hay consejos.",
  listedOn: "Esta mesa se anuncia en la entrada.",
  listedOff: "Esta mesa es privada.",
  seal: "Los dados están sellados",
  sealWhy:
    "Este es el hash de la semilla secreta de la partida. Tu dispositivo añade su propio azar después de verlo, y el análisis de la partida comprueba cada dado con ambos.",
  joined: (name) => `${name} se sienta.`,
  left: (name) => `${name} se va.`,
  chosen: (game) => `Se juega a ${game}.`,
  table: "Mesa",
  grows: "Añadir sillas según llegue gente",
  locked: "Cerrar la mesa a gente nueva",
  sitOut: "Llevar la mesa sin jugar",
  needsOne: "Esperando a alguien que juegue",
  arrange: {
    title: "Ordenar los asientos",
    how: "Toca los nombres por orden de asiento, hacia la izquierda. Toca uno otra vez para quitarlo.",
    order: (names) => `Orden de juego: ${names.join(", ")}.`,
    save: "Sentarlos así",
  },
};

export const invite: Messages["app"]["invite"] = {
  title: "Invita a tus amigos",
  code: "Código de la mesa",
  link: "Enlace de invitación",
  qr: "Código QR del enlace de invitación",
  scan: "Escanea para entrar",
  copy: "Copiar enlace",
  copied: "Copiado",
  copyByHand: "El enlace está seleccionado. Cópialo desde ahí.",
  share: "Compartir",
  shareText: "¡Ven a jugar a los dados conmigo!",
  lan: "Este enlace funciona en la red de tu casa.",
  tunnel: "Puede que antes aparezca un aviso. Basta un toque para pasarlo.",
  localOnly: "Este enlace solo funciona en este ordenador.",
  bigScreen: "Verla en un televisor",
  tunnelLost: "El enlace para amigos lejanos no funciona ahora; volverá solo.",
  letFriendsIn: "Cómo dejar entrar a tus amigos",
  remedy: {
    loopback_only:
      "La taberna se inició solo para este ordenador. Iníciala de nuevo con «farkle up --host 0.0.0.0» para amigos en tu wifi, o añade «--tunnel» para amigos en cualquier parte.",
    container:
      "Abre esta página con la dirección de red de tu ordenador en vez de «localhost» y el enlace funcionará en tu wifi. La verás en los ajustes de red.",
    no_network:
      "Este ordenador no está en ninguna red. Conéctalo a tu wifi y el enlace cambiará solo.",
  },
  bigScreenHow: "Escribe esta dirección en el navegador del televisor:",
};

export const pace: Messages["app"]["pace"] = {
  title: "Ritmo de los bots",
  slow: "Lento",
  normal: "Normal",
  fast: "Rápido",
};
