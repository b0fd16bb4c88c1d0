// Model-translated.
import type { solo as english } from "../../en/lazy/solo";

export const solo: typeof english = {
  how: "Dix tours, une fois par jour. Toute la taverne reçoit les mêmes dés.",
  play: "Jouer celle du jour",
  resume: "Finir la partie",
  givenUp: "Vous avez quitté la partie de ce jour. Il y en a une autre demain.",
  tomorrow: "Une nouvelle partie vous attend demain.",
  today: "À la partie du jour",
  missed: "Vous n’avez pas joué ce jour-là.",
  toCome: "La partie de ce jour n’a pas encore commencé.",
  late: "Finie une fois le jour passé, elle n’établit aucun record.",
  seeResult: "Voir le résultat",
  score: "Votre score",
  bestPlay: "Meilleur jeu",
  working: "Vos dés sont rejoués…",
  ahead: (points) => `Vous battez le meilleur jeu de ${points} : vos risques ont payé.`,
  level: "Vous égalez le meilleur jeu avec les mêmes dés.",
  behind: (points) => `Avec les mêmes dés, le meilleur jeu marque ${points} de plus.`,
  streak: "Jours de suite",
  longest: "Meilleure série",
  best: "Meilleur jour",
  nobodyYet: "Personne n’a encore fini la partie de ce jour.",
  toBeat: "À battre :",
  yourBest: (score) => `votre record, ${score}`,
  share: "Partager le résultat",
  shareAbout: "Un carré par tour : vert, bien joué ; jaune, une imprécision ; rouge, pire.",
  copy: "Copier",
  shared: {
    score: (score) => `${score} points`,
    bestPlay: (score) => `meilleur jeu ${score}`,
    streak: (days) => `${days} jours de suite`,
  },
  sealed: "Les dés sont encore secrets",
  sealedWhy:
    "D’autres peuvent encore les jouer. La partie s’ouvre quand son jour est fini partout.",
  checkFrom: (when) => `D’autres peuvent encore jouer ces dés. Vérifiables à partir du ${when}.`,

  points: {
    title: "Score attendu",
    ifBank: "Score si encaissé",
    ifRoll: "Score si relancé",
    amount: (points) => `${points} points`,
  },
  turns: {
    title: "Tours restants",
    ifBank: "Tours si encaissé",
    ifRoll: "Tours si relancé",
    amount: (turns) => `${turns} tours`,
  },
};
