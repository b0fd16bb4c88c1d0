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
    novice: {
      name: "Tam the Stableboy",
      level: "Novice",
      about: "Plein d’ardeur, souvent à tort.",
    },
    steady: { name: "Marta the Miller", level: "Prudente", about: "Sait quand s’arrêter." },
    master: { name: "Old Corvin", level: "Maître", about: "A calculé toutes les chances." },
  },
  frontDoor: "Entrée",
  dismiss: "Ignorer",
  cancel: "Annuler",
  loading: "On frappe à la porte…",
  broken: "Cette page a trébuché. Votre place et votre partie sont à l’abri.",
  language: "Langue",
  partMissing: "Quelque chose ne s’est pas chargé ici.",
  reload: "Recharger",
  tooLong: (text, most) => `« ${text} » est trop long : ${most} caractères au plus.`,
  number: {
    whole: "Saisissez un nombre entier, comme 1850.",
    atLeast: (n) => `Le minimum est de ${n}.`,
    atMost: (n) => `Le maximum est de ${n}.`,
    inSteps: (n) => `Cela va de ${n} en ${n}.`,
  },

  connection: {
    reconnecting: "Reconnexion…",
    stalled: "La taverne tarde à répondre. Nouvel essai en cours…",
    blocked: "La page se charge, mais son websocket ne passe pas.",
    blockedWhy:
      "Essayez un autre réseau ou un autre navigateur. Sur iPhone, désactivez le Relais privé. Si rien n’y fait, prévenez qui tient cette taverne.",
  },

  presetAbout: {
    rush: "Vite fait, en 2000",
    sprint: "L’habituel, en 4000",
    marathon: "Longue nuit, en 7000",
    five_dice: "Ouvrir à 350, gagner à 5000",
    high_roll: "Un lancer, le plus fort gagne",
    duel: "À deux, premier à 4000",
    loaded: "Vos six dés, en 4000",
    classic: "Le jeu de famille, en 10000",
    zilch: "Hardi et cruel, en 10000",
    basic: "1, 5 et brelans, en 10000",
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
