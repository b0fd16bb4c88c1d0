// Model-translated.
import type { profile as english } from "../../en/lazy/profile";

export const profile: typeof english = {
  title: "Dein Profil",
  loading: "Wird nachgeschlagen…",
  none: "Noch nichts eingetragen",
  noneWhy:
    "Spiele eine Partie zu Ende, dann merkt sich die Taverne Namen, Wappen, Regeln und Partien. Ohne Konto und ohne Passwort.",
  save: "Speichern",
  saved: "Gespeichert, für alle deine Geräte.",
  keeper: (clubs) => `Du leitest ${clubs}. Sorge erst dafür, dass das noch jemand tut.`,

  tables: {
    title: "Deine Tische",
    waiting: (count) =>
      count === 1 ? "Ein Tisch wartet auf dich." : `${count} Tische warten auf dich.`,
    yourTurn: "Du bist dran",
    with: (names) => `Mit ${names}`,
    more: (count) => `${count} weiteren`,
    alone: "Nur du",
    playing: "im Spiel",
    between: "zwischen Partien",
    watching: "du schaust zu",
  },

  record: {
    title: "Deine Bilanz",
    games: "Partien",
    wins: "Siege",
    accuracy: "Genauigkeit",
    drills: "Offene Fehler",
    rules: "Deine Hausregeln",
    forget: "Vergessen",
    askForget: (name) => `„${name}“ vergessen?`,
    playThem: "Danach spielen",
    older: "Ältere Partien zeigen",
    kept: (count) => `Dein Profil führt deine letzten ${count} Partien.`,
  },

  devices: {
    title: "Deine Geräte",
    program: "Ein anderes Programm",
    current: "Dieses Gerät",
    used: (when) => `Zuletzt hier: ${when}`,
    added: (when) => `Dabei seit ${when}`,
    add: "Gerät hinzufügen",
    signOut: "Abmelden",
    signOutTitle: (device) => `${device} abmelden?`,
    signOutWhy: "Es verlässt deine Tische und vergisst dein Profil. Ein neuer Link holt es zurück.",
    onlyOne:
      "Das ist dein einziges Gerät. Nach dem Abmelden bringt dich nur dein Schlüssel oder der Wirt zurück.",
    isOut: (device) => `${device} ist abgemeldet.`,
  },

  adding: {
    how: "Öffne diesen Link auf dem anderen Gerät. Er gilt einmal, zehn Minuten lang.",
    qr: "QR-Code des Links für dein anderes Gerät",
    orType: (address) => `Oder öffne ${address} und tippe:`,
    link: "Link für dein anderes Gerät",
    secret: "Wer ihn benutzt, spielt als du. Behalte ihn also für dich.",
    expired: "Die zehn Minuten sind um.",
    again: "Neuen Link erstellen",
    arrived: "Fertig: Das andere Gerät spielt jetzt als du.",
  },

  elsewhere: "Schon woanders gespielt?",

  signIn: {
    ask: (name) => `Damit spielt dieses Gerät als ${name}. Mach nur weiter, wenn du das bist.`,
    nameless: "jemand ohne Namen",
    already: "Dieses Gerät hat dieses Profil schon. Öffne den Link auf dem anderen.",
    replaces: (name) =>
      `Bisher ist dieses Gerät ${name}, mit eigenem Profil. Dessen Clubs und Münzen gehen ihm verloren, ebenso Plätze unter anderem Namen.`,
    bring: (count) =>
      count === 1
        ? "Die hier gespielte Partie mitnehmen"
        : `Die ${count} hier gespielten Partien mitnehmen`,
    deed: "Ja, das bin ich",
  },

  deleting: {
    lasts: "Ohne Schlüssel wird ein Profil nach zwei Jahren ohne Besuch vergessen.",
    open: "Mein Profil löschen",
    title: "Dein Profil löschen?",
    goes: "Name, Regeln, Partien, Übungen und Münzen werden endgültig gelöscht. Du verlässt deine Tische, und alle Geräte werden abgemeldet.",
    stays: "Protokolle und Club-Tabellen gehören auch den anderen und behalten deinen Namen.",
    deed: "Löschen",
  },
};
