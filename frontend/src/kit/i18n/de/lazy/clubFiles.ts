// Model-translated.
import type { clubFiles as english } from "../../en/lazy/clubFiles";

const games = (n: number) => (n === 1 ? "1 Spiel" : `${n.toLocaleString("de")} Spiele`);

export const clubFiles: typeof english = {
  bringIn: "Alte Spiele einlesen",
  about: "Übernimm Spiele aus einer Arbeitsmappe oder CSV-Datei. Vorher siehst du, was dazukäme.",
  choose: "Datei wählen oder hier ablegen",
  layouts:
    "Eine Zeile ist ein Spiel, mit Datum und einer Spalte pro Person. Oder sie ist eine Person in einem Spiel, mit Datum, Spiel, Name und Punkten.",
  reading: "Wird gelesen …",
  bringing: "Wird ins Buch geschrieben …",
  action: "Einlesen",
  brought: (n) => `${games(n)} eingelesen.`,
  whichWay: (date) => `Wie herum ist ${date} gemeint?`,
  dmy: "Der Tag steht vorn",
  mdy: "Der Monat steht vorn",
  ymd: "Das Jahr steht vorn",
  adds: (n) => (n ? `Die Datei bringt ${games(n)}.` : "Die Datei bringt keine neuen Spiele."),
  span: (first, last) =>
    first === last ? `Gespielt am ${first}.` : `Gespielt vom ${first} bis zum ${last}.`,
  tallies: (n) => `Überträge: ${n}.`,
  repeats: (n) => `Schon im Club: ${n}.`,
  unread: (list) => `Ausgelassen, weil ohne Punkte: ${list}.`,
  whoIsWho: "Wer ist wer",
  becomes: { new: "Neues Mitglied", guest: "Gast", skip: "Auslassen" },
  whole: (name) => `Das ist der ganze Club ${name}, mit Regeln, Saisons und Protokollen.`,
  whichIsYou: "Wer davon bist du?",
  noneOfThem: "Niemand davon",
  row: (row, sheet, fault) => `${sheet ? `${sheet}, ` : ""}Zeile ${row}: ${fault}`,
  more: (n) => `Und ${n} weitere.`,
  past: (n) => `Eingelesene Dateien (${n})`,
  takeBack: "Zurücknehmen",
  goes: (n) => `Das entfernt ${games(n)} samt Korrekturen und die Überträge aus dieser Datei.`,
  membersGo: (list) => `Auch die Mitglieder, die mit ihr kamen, gehen: ${list}.`,
  saveAbout:
    "Eine Datei enthält Mitglieder, Regeln, Saisons, Spiele und Protokolle, aber nicht den Link. Um den Club in irgendeiner Taverne neu zu gründen, gründe dort einen Club und wähle diese Datei.",
  refusals: {
    file_too_large: "Eine Datei darf höchstens 25 MB haben, entpackt 200 MB.",
    bad_file: "Die Datei ist nicht lesbar. Vielleicht ist sie beschädigt oder hat ein Passwort.",
    no_games_found:
      "Keine Spiele gefunden. Die Kopfzeile braucht ein Datum und eine Spalte pro Person, oder Datum, Spiel, Name und Punkte.",
    bad_rows: "Korrigiere diese Zeilen und wähle die Datei noch einmal.",
    dates_unclear: "Sag, ob der Tag oder der Monat vorn steht.",
    club_not_empty: "Die Datei ist ein ganzer Club. Gründe dafür am Eingang einen neuen Club.",
    club_changed: "Der Club hat sich inzwischen geändert, nichts kam dazu. Versuch es noch einmal.",
  },
  faults: {
    no_date: () => "Das Datum fehlt.",
    bad_date: (value) => `„${value}“ ist kein Datum mit Tag, Monat und Jahr.`,
    date_to_come: (value) => `${value} liegt in der Zukunft.`,
    date_unclear: (value) => `${value} lässt sich auf zwei Arten lesen.`,
    date_other_way: (value) => `In ${value} stehen Tag und Monat andersherum als sonst.`,
    bad_score: (value) => `„${value}“ ist keine ganze Punktzahl.`,
    bad_value: (value) => `„${value}“ passt nicht in die Spalte.`,
    bad_name: (value) => `„${value}“ ist kein Name mit 1 bis 24 Zeichen.`,
    no_name: (value) => `${value} steht unter keinem Namen.`,
    which_member: (value) => `${value} passt zu mehreren Mitgliedern.`,
    twice: (value) => `${value} steht zweimal im selben Spiel.`,
    no_winner: () => "Es fehlen Punkte oder ein Sieger, der mitgespielt hat.",
    alone: () => "Nur eine Person hat gespielt.",
    too_many: () => "Mehr als 24 haben gespielt.",
  },
};
