// Model-translated.
import type { away as english } from "../../en/lazy/away";

export const away: typeof english = {
  onlyHere: "Seulement sur ce téléphone",
  unsent: (count: number) =>
    count === 1 ? "1 saisie sur ce téléphone seul" : `${count} saisies sur ce téléphone seul`,
  away: "Pas de taverne. Continuez à noter.",
  needsTavern: "Il faut pour cela la taverne, injoignable pour l’instant.",
  botWaits: (name: string) =>
    `${name} est un robot et ne peut pas lancer avant le retour de la taverne.`,
  diceWait: (name: string) =>
    `Les dés de la taverne ne peuvent pas être lancés pour ${name} avant son retour.`,
  facesNeedTavern:
    "Avec ces règles, les dés ne peuvent pas être comptés avant le retour de la taverne. Saisissez le total du tour.",
  noRules:
    "La taverne est injoignable et ce téléphone n’a pas encore ces règles. Choisissez-en d’autres.",
  notHere: "Cette partie a été notée dans un autre navigateur, ou n’est plus gardée dans celui-ci.",
  wentHome: "a quitté la table",
  goesHome: (name: string) => `${name} a quitté la table`,
  goesHomeSure: "Cette personne sort de la partie. C’est définitif.",
  turnSoFar: (points: number) => `Déjà ${points}.`,
  door: { playing: "en cours", finished: "pas encore remise" },
  club: { label: "Pour quel club ?", none: "Aucun", members: "Les membres du club" },
  fate: {
    waits:
      "Cette partie sera remise au retour de la taverne. Si son adresse change, enregistrez la feuille pour que votre club l’importe.",
    kept: "La taverne a cette partie.",
    inClub: (club: string) => `Cette partie est dans le livre de ${club}.`,
    refused:
      "La taverne n’a pas pris cette partie. Enregistrez la feuille pour que votre club l’importe.",
    atTable:
      "La table joue encore cette partie. Si personne ne doit l’y finir, faites compter celle-ci, ce qui ferme la table.",
    countIt: "Compter cette partie",
    endedAtTable: "La table a fini cette partie la première, et c’est son résultat qui compte.",
    notInClub:
      "Le club n’a pas pris cette partie. Enregistrez la feuille pour qu’un responsable l’importe.",
  },
  file: { share: "Partager la feuille", save: "Enregistrer la feuille" },
  menu: {
    about: "Cette partie n’est notée que sur ce téléphone. La taverne la reçoit une fois terminée.",
    latecomer: "Nom d’un retardataire",
    seat: "Inscrire",
    drop: "Supprimer cette partie",
    dropSure: "Tout ce que la taverne n’en a pas sera perdu.",
    dropYes: "Supprimer",
  },
  twoBooks: {
    movedOn: "La table a continué",
    movedOnWhy:
      "Il s’est passé autre chose à la table avant l’arrivée de ces saisies. Quel carnet compte ?",
    gone: "La table n’est plus là",
    goneWhy: "Elle est fermée, ou vous n’y êtes plus. Tout ce que vous avez noté est encore ici.",
    phone: "Ce téléphone",
    table: "La table",
    tellKeeper:
      "Le tournoi ne reçoit pas le carnet de ce téléphone. Si vous continuez avec lui, donnez le résultat à un responsable.",
    carryOn: "Continuer avec le carnet de ce téléphone",
    add: "Ajouter ces saisies à la table",
    takeTable: "Continuer avec le carnet de la table",
    drop: "Supprimer ces saisies",
    dropSure: "Les saisies qui ne sont que sur ce téléphone seront perdues.",
  },
  entries: {
    mend: (points: string) => `tour rectifié à ${points}`,
    correct: (total: number) => `total fixé à ${total}`,
    bank: (dice: string) => `encaisse ${dice}`,
  },
  mend: {
    how: "Touchez un tour pour le rectifier, ou un total pour le corriger.",
    title: (name: string, round: number) => `Rectifier la manche ${round} de ${name}`,
    really: (was: string) => `Il est noté ${was}. Combien valait ce tour ?`,
    follows: "Les totaux et pénalités suivants sont recalculés. Aucun autre tour ne change.",
    wasFarkle: "C’était un farkle",
    save: "Rectifier",
    mended: "rectifié",
    refused: {
      below_opening: "Cela n’aurait pas suffi pour ouvrir.",
      below_minimum: "C’est moins que le minimum à encaisser.",
      over_target: "Cela dépasserait l’objectif, qu’il faut atteindre pile.",
    },
  },
};
