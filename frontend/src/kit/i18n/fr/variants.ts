// Model-translated.
import type { variants as english } from "../en/variants";

export const variants: typeof english = {
  keepScore: "Compter les points",
  sheet: "Feuille de score",
  realDice: "vrais dés",
  typedIn: "Vrais dés, saisis à la main.",
  undoBank: "Annuler",
  waits: (name) => `${name} n’est pas là. La table attend.`,
  passOver: "Passer son tour",
  say: {
    typedThrow: (name, faces) => `${name} fait ${faces} avec de vrais dés.`,
    whole: "Noté à la main.",
    passed: (name) => `On passe le tour de ${name}.`,
    corrected: (name, was, score) => `Le total de ${name} est corrigé : de ${was} à ${score}.`,
    mended: (name, was, points, score) =>
      `Un tour de ${name} passe de ${was} à ${points}. Total : ${score}.`,
    undone: {
      roll: (name, score) => `Le lancer de ${name} est annulé. Total : ${score}.`,
      bank: (name, score) => `L’encaissement de ${name} est annulé. Retour à ${score}.`,
      score: (name, score) => `Le tour de ${name} est annulé. Retour à ${score}.`,
      pass: (name, score) => `${name} récupère son tour, avec ${score}.`,
      correct: (name, score) => `La correction est annulée. ${name} revient à ${score}.`,
    },
  },
  undone: "Annulé",
  corrected: "Corrigé",
  turns: {
    round: (round, turns) => `manche ${round} sur ${turns}`,
    goal: (turns) => `manches : ${turns}`,
    started: (turns) => `Le meilleur score après la manche ${turns} gagne.`,
    alone: (turns) => `Combien ferez-vous d’ici la fin de la manche ${turns} ?`,
    last: "C’est le dernier tour de chacun.",
    scored: (name, score) => `${name} marque ${score} !`,
  },
  tries: {
    missed: "Raté !",
    left: (tries) => `Essais restants pour le dernier dé : ${tries}.`,
  },
  instant: {
    title: "Victoire directe !",
    won: (name) => `Avec ce lancer, ${name} gagne aussitôt !`,
    six_ones: "Six 1 gagnent aussitôt.",
    six_of_a_kind: "Six dés identiques gagnent aussitôt.",
    five_of_a_kind: "Cinq dés identiques gagnent aussitôt.",
  },
  exact: {
    goal: (target) => `en ${target} pile`,
    started: (target) => `On joue en ${target} pile.`,
    needs: (name, more) =>
      `Il manque ${more} pile à ${name}. Les dés qui dépassent ne comptent pas.`,
    there: (name) => `${name} a le compte exact : encaissez !`,
    idle: (faces) => `${faces} : ne marque pas ou dépasse le but. À reposer.`,
    level: (name) => `${name} ne peut qu’égaliser, et l’égalité profite au premier arrivé.`,
  },
  confirm: "Cette combinaison doit être confirmée : relancez.",
  unbeaten: (name, score) =>
    `${name} a ${score}. Un tour chacun, et un autre à chaque changement de meneur.`,
  onlyThrow: "C’est votre seul lancer.",
  everyFarkle: { penalty: (points) => `Cela coûte ${points}.` },
  repeats: {
    title: "Encore un farkle !",
    warning: (points) => `Un farkle de plus coûterait ${points}.`,
    penalty: (points) => `Autant de suite coûtent ${points} de plus.`,
  },
};
