// Model-translated.
import type { profile as english } from "../../en/lazy/profile";

export const profile: typeof english = {
  title: "Votre profil",
  loading: "Consultation du registre…",
  none: "Rien de noté pour l’instant",
  noneWhy:
    "Terminez une partie, et la taverne gardera votre nom, votre blason, vos règles et vos parties. Sans compte ni mot de passe.",
  save: "Enregistrer",
  saved: "Enregistré pour tous vos appareils.",
  keeper: (clubs) =>
    `Vous gérez ${clubs}. Avant de continuer, veillez à ce que quelqu’un d’autre le fasse aussi.`,

  tables: {
    title: "Vos tables",
    waiting: (count) =>
      count === 1 ? "Une table vous attend." : `${count} tables vous attendent.`,
    yourTurn: "À vous",
    with: (names) => `Avec ${names}`,
    more: (count) => `${count} autres`,
    alone: "Rien que vous",
    playing: "en cours",
    between: "entre deux parties",
    watching: "vous regardez",
  },

  record: {
    title: "Votre bilan",
    games: "Parties",
    wins: "Victoires",
    accuracy: "Précision",
    drills: "Erreurs à corriger",
    rules: "Vos règles maison",
    forget: "Les oublier",
    askForget: (name) => `Oublier « ${name} » ?`,
    playThem: "Jouer avec ces règles",
    older: "Voir les parties plus anciennes",
    kept: (count) => `Votre profil garde vos ${count} dernières parties.`,
  },

  devices: {
    title: "Vos appareils",
    program: "Un autre programme",
    current: "Cet appareil",
    used: (when) => `Dernière visite : ${when}`,
    added: (when) => `Ajouté le ${when}`,
    add: "Ajouter un appareil",
    signOut: "Déconnecter",
    signOutTitle: (device) => `Déconnecter ${device} ?`,
    signOutWhy:
      "Il quittera vos tables et oubliera votre profil. Un nouveau lien pourra le ramener.",
    onlyOne:
      "C’est votre seul appareil. Une fois déconnecté, seuls votre clé ou le tavernier pourront vous ramener.",
    isOut: (device) => `${device} est déconnecté.`,
  },

  adding: {
    how: "Ouvrez ce lien sur l’autre appareil. Il sert une seule fois, pendant dix minutes.",
    qr: "Code QR du lien pour votre autre appareil",
    orType: (address) => `Ou allez sur ${address} et tapez :`,
    link: "Lien pour votre autre appareil",
    secret: "Quiconque l’utilise joue sous votre nom : gardez-le pour vous.",
    expired: "Les dix minutes sont écoulées.",
    again: "Créer un nouveau lien",
    arrived: "C’est fait : l’autre appareil joue sous votre nom.",
  },

  elsewhere: "Déjà joué ailleurs ?",

  signIn: {
    ask: (name) => `Cet appareil jouera en tant que ${name}. Ne continuez que si c’est vous.`,
    nameless: "joueur sans nom",
    already: "Cet appareil a déjà ce profil. Ouvrez le lien sur l’autre.",
    replaces: (name) =>
      `Jusqu’ici, cet appareil est ${name}, avec son propre profil. Il en perdra les clubs, la bourse et les places sous un autre nom.`,
    bring: (count) =>
      count === 1 ? "Emporter la partie jouée ici" : `Emporter les ${count} parties jouées ici`,
    deed: "Oui, c’est moi",
  },

  deleting: {
    lasts: "Sans clé, un profil est oublié après deux ans sans visite.",
    open: "Supprimer mon profil",
    title: "Supprimer votre profil ?",
    goes: "Vos nom, règles, parties, exercices et bourse sont effacés pour de bon. Vous quittez vos tables, et tous les appareils sont déconnectés.",
    stays:
      "Les relevés des parties et les classements des clubs sont aussi ceux des autres, et gardent votre nom.",
    deed: "Supprimer",
  },
};
