// Model-translated.
import type { clubFiles as english } from "../../en/lazy/clubFiles";

const games = (n: number) => `${n.toLocaleString("fr")} ${n < 2 ? "partie" : "parties"}`;

export const clubFiles: typeof english = {
  bringIn: "Importer des parties",
  about: "Reprenez les parties d’un classeur ou d’un CSV. Vous verrez d’abord ce qui s’ajouterait.",
  choose: "Choisissez un fichier ou déposez-le ici",
  layouts:
    "Une ligne est une partie, avec une date et une colonne par joueur. Ou bien c’est un joueur d’une partie, avec date, partie, nom et points.",
  reading: "Lecture…",
  bringing: "Inscription au registre…",
  action: "Importer",
  brought: (n) => `Import terminé : ${games(n)}.`,
  whichWay: (date) => `Dans quel sens lire ${date} ?`,
  dmy: "Le jour d’abord",
  mdy: "Le mois d’abord",
  ymd: "L’année d’abord",
  adds: (n) => (n ? `Il ajoute ${games(n)}.` : "Il n’ajoute aucune partie."),
  span: (first, last) => (first === last ? `Le ${first}.` : `Du ${first} au ${last}.`),
  tallies: (n) => `Reports du carnet : ${n}.`,
  repeats: (n) => `Déjà dans le club : ${n}.`,
  unread: (list) => `Ignoré, faute de points : ${list}.`,
  whoIsWho: "Qui est qui",
  becomes: { new: "Nouveau membre", guest: "Invité", skip: "Ignorer" },
  whole: (name) => `C’est tout le club ${name}, avec ses règles, ses saisons et ses relevés.`,
  whichIsYou: "Qui êtes-vous parmi eux ?",
  noneOfThem: "Aucun d’eux",
  row: (row, sheet, fault) => `${sheet ? `${sheet}, ligne` : "Ligne"} ${row} : ${fault}`,
  more: (n) => `Et ${n} de plus.`,
  past: (n) => `Fichiers importés (${n})`,
  takeBack: "Retirer",
  goes: (n) => `Cela retire son apport : ${games(n)}, les corrections et les reports du carnet.`,
  membersGo: (list) => `Les membres qu’il a ajoutés partent aussi : ${list}.`,
  saveAbout:
    "Un seul fichier contient les membres, les règles, les saisons, les parties et les relevés, mais pas le lien. Pour refonder le club dans n’importe quelle taverne, fondez-y un club et choisissez ce fichier.",
  refusals: {
    file_too_large: "Un fichier peut faire 25 Mo au plus, ou 200 Mo décompressé.",
    bad_file: "Ce fichier est illisible. Il est peut-être abîmé, ou protégé par un mot de passe.",
    no_games_found:
      "Aucune partie trouvée. L’en-tête doit avoir une date et une colonne par joueur, ou bien date, partie, nom et points.",
    bad_rows: "Corrigez ces lignes, puis choisissez de nouveau le fichier.",
    dates_unclear: "Indiquez si le jour ou le mois vient d’abord.",
    club_not_empty: "Ce fichier est un club entier. Fondez-lui un nouveau club, à l’entrée.",
    club_changed: "Le club a changé entre-temps, et rien n’a été ajouté. Réessayez.",
  },
  faults: {
    no_date: () => "la date manque.",
    bad_date: (value) => `« ${value} » n’est pas une date avec jour, mois et année.`,
    date_to_come: (value) => `${value} est dans le futur.`,
    date_unclear: (value) => `${value} peut se lire dans les deux sens.`,
    date_other_way: (value) => `${value} a le jour et le mois à l’inverse des autres.`,
    bad_score: (value) => `« ${value} » n’est pas un nombre entier de points.`,
    bad_value: (value) => `« ${value} » ne convient pas à sa colonne.`,
    bad_name: (value) => `« ${value} » n’est pas un nom de 1 à 24 caractères.`,
    no_name: (value) => `${value} n’est sous aucun nom.`,
    which_member: (value) => `${value} peut désigner plusieurs membres.`,
    twice: (value) => `${value} figure deux fois dans une partie.`,
    no_winner: () => "il faut tous les scores, ou un gagnant qui a joué.",
    alone: () => "une seule personne a joué.",
    too_many: () => "plus de 24 personnes ont joué.",
  },
};
