// Model-translated.
import type { solo as english } from "../../en/lazy/solo";

export const solo: typeof english = {
  how: "Zehn Züge, einmal am Tag. Alle in dieser Taverne bekommen dieselben Würfel.",
  play: "Heutige Partie spielen",
  resume: "Partie beenden",
  givenUp: "Du hast dieses Spiel des Tages verlassen. Morgen gibt es ein neues.",
  tomorrow: "Morgen gibt es eine neue Partie.",
  today: "Zur heutigen Partie",
  missed: "An diesem Tag hast du nicht gespielt.",
  toCome: "Die Partie dieses Tages hat noch nicht begonnen.",
  late: "Erst nach Ablauf des Tages beendet, daher ohne Rekord.",
  seeResult: "Zum Ergebnis",
  score: "Deine Punkte",
  bestPlay: "Bestes Spiel",
  working: "Deine Würfel werden nachgespielt …",
  ahead: (points) => `Du liegst ${points} über dem besten Spiel: Dein Wagemut hat sich gelohnt.`,
  level: "Du hast mit denselben Würfeln so viel wie das beste Spiel geholt.",
  behind: (points) => `Bestes Spiel holte mit denselben Würfeln ${points} mehr.`,
  streak: "Tage in Folge",
  longest: "Längste Serie",
  best: "Bester Tag",
  nobodyYet: "Noch niemand hat dieses Spiel des Tages beendet.",
  toBeat: "Zu schlagen:",
  yourBest: (score) => `dein Rekord, ${score}`,
  share: "Ergebnis teilen",
  shareAbout: "Ein Feld ist ein Zug: grün gut gespielt, gelb ungenau, rot schlimmer.",
  copy: "Kopieren",
  shared: {
    score: (score) => `${score} Punkte`,
    bestPlay: (score) => `bestes Spiel ${score}`,
    streak: (days) => `${days} Tage in Folge`,
  },
  sealed: "Die Würfel sind noch geheim",
  sealedWhy:
    "Andere können sie noch spielen. Die Partie öffnet, sobald ihr Tag überall vorbei ist.",
  checkFrom: (when) => `Andere können diese Würfel noch spielen. Prüfbar ab ${when}.`,

  points: {
    title: "Erwartete Punkte",
    ifBank: "Punkte bei Sichern",
    ifRoll: "Punkte bei Würfeln",
    amount: (points) => `${points} Punkte`,
  },
  turns: {
    title: "Züge bis zum Ziel",
    ifBank: "Züge bei Sichern",
    ifRoll: "Züge bei Würfeln",
    amount: (turns) => `${turns} Züge`,
  },
};
