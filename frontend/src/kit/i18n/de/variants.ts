// Model-translated.
import type { variants as english } from "../en/variants";

export const variants: typeof english = {
  keepScore: "Punkte aufschreiben",
  sheet: "Punktezettel",
  realDice: "echte Würfel",
  typedIn: "Echte Würfel, eingetippt.",
  undoBank: "Rückgängig",
  waits: (name) => `${name} ist weg. Der Tisch wartet.`,
  passOver: "Zug überspringen",
  say: {
    typedThrow: (name, faces) => `${name} wirft ${faces} mit echten Würfeln.`,
    whole: "Von Hand eingetragen.",
    passed: (name) => `Der Zug von ${name} wird übersprungen.`,
    corrected: (name, was, score) =>
      `Der Stand von ${name} wird von ${was} auf ${score} korrigiert.`,
    mended: (name, was, points, score) =>
      `Ein Zug von ${name} wird von ${was} auf ${points} geändert. Stand: ${score}.`,
    undone: {
      roll: (name, score) => `Der Wurf von ${name} wird zurückgenommen. Stand: ${score}.`,
      bank: (name, score) => `Das Sichern von ${name} wird zurückgenommen. Wieder ${score}.`,
      score: (name, score) => `Der Zug von ${name} wird zurückgenommen. Wieder ${score}.`,
      pass: (name, score) => `${name} bekommt den übersprungenen Zug zurück, mit ${score}.`,
      correct: (name, score) => `Die Korrektur wird zurückgenommen. ${name} hat wieder ${score}.`,
    },
  },
  undone: "Rückgängig",
  corrected: "Korrigiert",
  turns: {
    round: (round, turns) => `Runde ${round} von ${turns}`,
    goal: (turns) => `Runden: ${turns}`,
    started: (turns) => `Wer nach Runde ${turns} vorn liegt, gewinnt.`,
    alone: (turns) => `Wie viel schaffst du bis zum Ende von Runde ${turns}?`,
    last: "Alle sind zum letzten Mal dran.",
    scored: (name, score) => `${name} schafft ${score}!`,
  },
  tries: {
    missed: "Daneben!",
    left: (tries) => `Versuche für den letzten Würfel: noch ${tries}.`,
  },
  instant: {
    title: "Sofortsieg!",
    won: (name) => `Mit diesem Wurf gewinnt ${name} sofort!`,
    six_ones: "Sechs Einsen gewinnen sofort.",
    six_of_a_kind: "Sechs Gleiche gewinnen sofort.",
    five_of_a_kind: "Fünf Gleiche gewinnen sofort.",
  },
  exact: {
    goal: (target) => `bis genau ${target}`,
    started: (target) => `Wir spielen bis genau ${target}.`,
    needs: (name, more) =>
      `${name} braucht noch genau ${more}. Würfel, die darüber gehen, zählen nicht.`,
    there: (name) => `${name} hat es genau: sichern!`,
    idle: (faces) => `${faces}: zählt nicht oder geht übers Ziel. Leg zurück.`,
    level: (name) => `${name} kann nur gleichziehen, und dann gewinnt, wer zuerst dort war.`,
  },
  confirm: "Diese Kombination musst du bestätigen: Wirf weiter.",
  unbeaten: (name, score) =>
    `${name} hat ${score}. Allen bleibt ein Zug, und nach jedem Führungswechsel noch einer.`,
  onlyThrow: "Du hast nur diesen Wurf.",
  everyFarkle: { penalty: (points) => `Das kostet ${points}.` },
  repeats: {
    title: "Wieder Farkle!",
    warning: (points) => `Noch ein Farkle kostet ${points}.`,
    penalty: (points) => `So viele in Folge kosten weitere ${points}.`,
  },
};
