// Model-translated.
import type { Messages } from "../en";
import { chat, menu, people } from "./company";
import { door } from "./door";
import { invite, lobby, pace } from "./lobby";
import { refusal } from "./refusal";
import { rules } from "./rules";

export const app: Messages["app"] = {
  tavern: "Farkle Tavern",
  bots: {
    novice: { name: "Tam the Stableboy", level: "Novato", about: "Pone ganas, y suele fallar." },
    steady: { name: "Marta the Miller", level: "Sensata", about: "Sabe cuándo parar." },
    master: { name: "Old Corvin", level: "Maestro", about: "Lo tiene todo calculado." },
  },
  frontDoor: "Entrada",
  dismiss: "Descartar",
  cancel: "Cancelar",
  loading: "Llamando a la puerta…",
  broken: "Esta página ha tropezado. Tu asiento y tu partida están a salvo.",
  language: "Idioma",
  partMissing: "Algo no se ha cargado aquí.",
  reload: "Recargar",
  tooLong: (text, most) => `«${text}» es demasiado largo: ${most} caracteres como máximo.`,
  number: {
    whole: "Escribe un número entero, como 1850.",
    atLeast: (n) => `El mínimo es ${n}.`,
    atMost: (n) => `El máximo es ${n}.`,
    inSteps: (n) => `Va de ${n} en ${n}.`,
  },

  connection: {
    reconnecting: "Reconectando…",
    stalled: "La taberna tarda en responder. Seguimos intentándolo…",
    blocked: "La página carga, pero su websocket no consigue pasar.",
    blockedWhy:
      "Prueba con otra red u otro navegador. En un iPhone, desactiva Relay privado. Si nada sirve, avisa a quien lleva esta taberna.",
  },

  presetAbout: {
    rush: "Una rápida, a 2000",
    sprint: "La de siempre, a 4000",
    marathon: "Noche larga, a 7000",
    five_dice: "Abre con 350, gana con 5000",
    high_roll: "Una tirada, gana la mayor",
    duel: "Para dos, gana con 4000",
    loaded: "Elige tus seis, a 4000",
    classic: "El de casa, a 10000",
    zilch: "Audaz y cruel, a 10000",
    basic: "Unos, cincos y tríos, a 10000",
  },
  rules,
  refusal,
  door,
  lobby,
  invite,
  pace,
  people,
  menu,
  chat,
};
