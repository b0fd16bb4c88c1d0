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
    novice: { name: "Tam the Stableboy", level: "Anfänger", about: "Eifrig, und oft daneben." },
    steady: { name: "Marta the Miller", level: "Besonnen", about: "Weiß, wann es genug ist." },
    master: { name: "Old Corvin", level: "Meister", about: "Hat jede Chance ausgerechnet." },
  },
  frontDoor: "Eingang",
  dismiss: "Ausblenden",
  cancel: "Abbrechen",
  loading: "Es klopft…",
  broken: "Diese Seite ist gestolpert. Dein Platz und deine Partie sind sicher.",
  language: "Sprache",
  partMissing: "Hier wurde etwas nicht geladen.",
  reload: "Neu laden",
  tooLong: (text, most) => `„${text}“ ist zu lang: höchstens ${most} Zeichen.`,
  number: {
    whole: "Gib eine ganze Zahl ein, etwa 1850.",
    atLeast: (n) => `Mindestens ${n}.`,
    atMost: (n) => `Höchstens ${n}.`,
    inSteps: (n) => `Es geht in Schritten von ${n}.`,
  },

  connection: {
    reconnecting: "Verbinde neu…",
    stalled: "Die Taverne antwortet nur langsam. Wir versuchen es weiter…",
    blocked: "Die Seite lädt, aber ihr Websocket kommt nicht durch.",
    blockedWhy:
      "Probiere ein anderes Netz oder einen anderen Browser. Schalte auf dem iPhone Privat-Relay aus. Hilft nichts, sag dem Wirt dieser Taverne Bescheid.",
  },

  presetAbout: {
    rush: "Auf die Schnelle, bis 2000",
    sprint: "Das Übliche, bis 4000",
    marathon: "Lange Nacht, bis 7000",
    five_dice: "Eröffnen mit 350, bis 5000",
    high_roll: "Ein Wurf, der höchste siegt",
    duel: "Zu zweit, bis 4000",
    loaded: "Eigene Würfel, bis 4000",
    classic: "Wie daheim, bis 10000",
    zilch: "Kühn und grausam, bis 10000",
    basic: "1, 5 und Drillinge, bis 10000",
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
