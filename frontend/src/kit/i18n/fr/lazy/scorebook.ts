// Model-translated.
import type { scorebook as english } from "../../en/lazy/scorebook";

export const scorebook: typeof english = {
  setup: {
    who: "Qui joue, dans l’ordre du jeu ?",
    another: "Quelqu’un d’autre",
    whichIsYou: "Qui êtes-vous parmi eux ?",
    notPlaying: "Personne : je tiens seulement le score",
    scorer: "Marqueur",
    remove: (name) => `Retirer ${name}`,
    nobody: "Saisissez au moins un nom.",
    start: "Commencer",
    rules: "Nos règles maison",
    loadedDice:
      "Ces règles ont des dés pipés, que seule la taverne peut lancer. Choisissez un autre jeu.",
    invite: "D’abord ajouter un robot ou quelqu’un au loin",
  },
  pad: {
    label: "Pavé de score",
    total: "Combien vaut ce tour ?",
    makes: (total) => `Cela fait ${total}.`,
    farkle: "Farkle",
    erase: "Effacer",
    faces: (count) => `Touchez les faces sorties : encore ${count}.`,
    facesDone: "Est-ce bien le lancer ?",
    enter: "Noter le lancer",
    back: "Retour",
    typed: (typed) => `Saisi : ${typed}.`,
    totalKeys: "Tapez les points puis Entrée, ou F pour un farkle.",
    facesKeys: "Tapez les faces, de 1 à 6, puis Entrée.",
  },
  refused: {
    opening: (points) => `Il faut ${points} en un tour pour ouvrir. Relancez, ou touchez Farkle.`,
    minimum: (points) => `On n’encaisse qu’à partir de ${points}. Relancez, ou touchez Farkle.`,
    over: (points) => `C’est trop : il faut ${points} pile. Un tour qui dépasse est un farkle.`,
  },
  ending: {
    title: "Cela termine la partie",
    final: "Une partie terminée ne peut plus être annulée.",
    keeperCorrects:
      "Un résultat faux ? Un responsable peut le corriger sur la page du club, sous « Parties ».",
    stays:
      "Cette partie reste telle quelle. Si elle a fini par erreur, rejouez et touchez ici chaque total pour l’inscrire.",
    yes: "Terminer la partie",
    no: "Revenir",
  },
  tools: {
    label: "Carnet de score",
    undo: "Annuler",
    undoFor: (name) => `Annuler le dernier coup de ${name}`,
    sheet: "Feuille",
    total: "Saisir le total",
    faces: "Saisir les dés",
    server: "Dés de la taverne",
    scoreFor: (name) => `Noter pour ${name}`,
    realDice: "Mes propres dés",
    skip: (name) => `Passer le tour de ${name}`,
    handBack: "Rendre la main",
  },
  sheet: {
    round: "Manche",
    total: "Total",
    empty: "Aucun tour n’a encore été joué.",
    loading: "On cherche la feuille…",
    print: "Imprimer",
    kinds: {
      farkle: "Farkle",
      pass: "Passé",
      instant_win: "Victoire directe",
      correction: "Corrigé",
      overtime: "Prolongation",
    },
    marks: {
      total: "noté à la main",
      faces: "vrais dés, lancer par lancer",
      house: "joué par la maison",
    },
    correct: (name) => `Corriger le total de ${name}`,
    rightTotal: (was) => `Il est écrit ${was}. Combien faut-il ?`,
    seen: "Toute la table voit la correction, qui reste sur la feuille.",
    sign: "Changer le signe",
    save: "Corriger",
  },
  check: {
    partly: "Les comptes sont bons. Les vrais dés ne se vérifient pas",
    noThrows: "La taverne n’a lancé aucun dé dans cette partie.",
    faces: (names, count) =>
      `Lancers de vrais dés saisis : ${count}, pour ${names}. Leur décompte est vérifié, mais nul ne peut vérifier qu’ils sont tombés ainsi.`,
    totals: (names, count) =>
      `Tours notés en un total : ${count}, pour ${names}. Les sommes sont justes, mais leurs dés ne se vérifient pas et ils ne sont pas évalués.`,
    corrections: (names, count) => `Totaux corrigés à la main : ${count}, pour ${names}.`,
  },
};
