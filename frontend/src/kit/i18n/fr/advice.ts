// Model-translated.
import type { Messages } from "../en";

const dice = (count: number) => (count === 1 ? "1 dé" : `${count} dés`);

export const advice: Messages["advice"] = {
  estimate: "estimation",
  chance: "Chances de gagner",
  review: "Analyse",
  reviewInNewTab: "s’ouvre dans un nouvel onglet",
  farkle: "Rien ne compte : ce lancer est un farkle.",

  move: {
    keep: "Garder",
    bank: (points) => `encaisser ${points}`,
    roll: (count) => `lancer ${dice(count)}`,
    bankNow: (points) => `Encaisser ${points}`,
    rollOn: (count) => `Lancer ${dice(count)}`,
    afresh: (count) => `Repartir de zéro avec ${dice(count)}`,
    takeOver: (points, count) => `Reprendre ${points} avec ${dice(count)}`,
    played: "Joué",
    better: "Mieux",
    best: "Le mieux",
    cost: (chance) => `${chance} de perdu`,
  },

  why: {
    wins: "Encaisser maintenant gagne la partie.",
    enough: (points, risk) => `${points}, c’est trop pour un risque de farkle de ${risk}.`,
    overlooked: (best, played) =>
      `Le meilleur choix porte le tour à ${best}, le vôtre à ${played} seulement.`,
    holdBack: "Encaisser moins que possible vous place mieux.",
    cannotBank: "Vous ne pouvez pas encore encaisser, et ce choix laisse le meilleur lancer.",
    mustRoll: "Les règles ne permettent pas encore d’encaisser ce tour.",
    bankLoses: "Encaisser maintenant perd la partie.",
    hotDice: (count, risk) =>
      `Dés chauds : les ${count} reviennent, avec ${risk} de risque seulement.`,
    moreDice: (risk, greedy) => `Garder moins de dés ramène le risque de ${greedy} à ${risk}.`,
    betterDice: (risk, other) =>
      `Il reste ainsi de meilleurs dés : ${risk} de risque au lieu de ${other}.`,
    behind: (gap, risk) => `Avec ${gap} de retard, un risque de ${risk} vaut la peine.`,
    worthIt: (points, risk) =>
      `À ${risk} de risque, il y a plus à gagner que les ${points} en jeu.`,
    takeOver: (points, risk) => `Partir de ${points} vaut un risque de ${risk}.`,
    afresh: (points, risk) => `Partir de ${points} ne vaut pas un risque de ${risk}.`,
  },

  coach: {
    title: "Le conseiller",
    risk: "Risque de farkle",
    best: "Le mieux :",
    ifBank: "Victoire si encaissé",
    ifRoll: "Victoire si lancé",
    ifTakeOver: "Victoire si repris",
    noFigure: "impossible",
    forBest: "Chiffres pour le meilleur choix",
    forLifted: (faces) => `Chiffres si vous gardez ${faces}`,
    firstThrow: "Rien n’est encore en jeu : lancez.",
    waiting: "Le conseiller regarde les dés…",
    silent: "Le conseiller n’a pas de réponse pour l’instant.",
  },
};
