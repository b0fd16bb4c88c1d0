// Model-translated.
import type { Messages } from "../en";

export const lobby: Messages["app"]["lobby"] = {
  start: "Lancer le Farkle !",
  needsTwo: "En attente d’un deuxième joueur",
  stillPlain: (names) => `Encore sans dés pipés : ${names}`,
  hostStarts: (host) => `On attend que ${host} commence`,
  board: "Le jeu de ce soir",
  otherGames: "Autres jeux",
  settings: "Réglages de la table",
  addBot: "Ajouter un bot",
  addSeat: "Ajouter une place",
  addSeatAbout: "Pour quelqu’un qui partage cet appareil avec vous.",
  seatName: "Son nom, si vous voulez",
  hints: "Autoriser les conseils",
  listed: "Afficher cette table à l’entrée",
  hintsOn: "Les conseils sont autorisés.",
  hintsOff: "Pas de conseils à cette table.",
  listedOn: "Cette table est affichée à l’entrée.",
  listedOff: "Cette table est privée.",
  seal: "Les dés sont scellés",
  sealWhy:
    "Voici l’empreinte de la graine secrète de la partie. Votre appareil y ajoute son propre hasard après l’avoir vue, et l’analyse de la partie vérifie chaque dé d’après les deux.",
  joined: (name) => `${name} s’assoit.`,
  left: (name) => `${name} s’en va.`,
  chosen: (game) => `Le jeu choisi : ${game}.`,
  table: "Table",
  grows: "Ajouter des chaises à chaque arrivée",
  locked: "Fermer la table aux nouveaux venus",
  sitOut: "Tenir la table sans jouer",
  needsOne: "On attend un joueur",
  arrange: {
    title: "Placer les joueurs",
    how: "Touchez les noms dans l’ordre des places, vers la gauche. Touchez à nouveau pour en retirer un.",
    order: (names) => `Ordre de jeu : ${names.join(", ")}.`,
    save: "Les placer ainsi",
  },
};

export const invite: Messages["app"]["invite"] = {
  title: "Inviter des amis",
  code: "Code de la table",
  link: "Lien d’invitation",
  qr: "Code QR du lien d’invitation",
  scan: "Scannez pour jouer",
  copy: "Copier le lien",
  copied: "Copié",
  copyByHand: "Le lien est sélectionné. Copiez-le à partir de là.",
  share: "Partager",
  shareText: "Viens jouer aux dés avec moi !",
  lan: "Ce lien marche sur votre réseau domestique.",
  tunnel: "Les invités verront peut-être un avertissement. Un clic suffit à le passer.",
  localOnly: "Ce lien ne marche que sur cet ordinateur.",
  bigScreen: "L’afficher sur une télévision",
  tunnelLost: "Le lien pour les amis éloignés est coupé ; il reviendra de lui-même.",
  letFriendsIn: "Comment faire entrer vos amis",
  remedy: {
    loopback_only:
      "La taverne a été lancée pour cet ordinateur seul. Relancez-la avec « farkle up --host 0.0.0.0 » pour les amis sur votre Wi-Fi, ou ajoutez « --tunnel » pour ceux d’ailleurs.",
    container:
      "Ouvrez cette page par l’adresse réseau de votre ordinateur plutôt que « localhost », et le lien marchera sur votre Wi-Fi. Elle figure dans vos réglages réseau.",
    no_network:
      "Cet ordinateur n’est sur aucun réseau. Connectez-le à votre Wi-Fi, et le lien changera de lui-même.",
  },
  bigScreenHow: "Tapez cette adresse dans le navigateur de la télévision :",
};

export const pace: Messages["app"]["pace"] = {
  title: "Rythme des bots",
  slow: "Lent",
  normal: "Normal",
  fast: "Rapide",
};
