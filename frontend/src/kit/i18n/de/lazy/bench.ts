import type { BenchWords } from "../../en/lazy/bench";

export const bench: BenchWords = {
  title: "Würfel-Werkbank",
  subtitle: "Das Beste aus deinen Würfeln",
  best: "Deine besten sechs",
  begin:
    "Füge deine Würfel hinzu, aus den Regalen der Schenke oder über ihre Gewichte. Schlichte Würfel füllen auf.",
  add: "Würfel hinzufügen",
  how: "Tippe einen Würfel so oft an, wie du ihn besitzt.",
  count: (count) => `Würfel auf der Werkbank: ${count}.`,
  bestWhy: "Der im Mittel höchste Zug, den die Suche findet, nach der Wertung des Hauses.",
  owned: "Würfel in deinem Besitz",
  more: (die) => `Einer mehr: ${die}`,
  fewer: (die) => `Einer weniger: ${die}`,
  rival: "Gegen einen Gegner",
  rivalsDice: "Seine Würfel",
  target: "Punkte zum Sieg",
  first: "Sieg, wenn du beginnst",
  second: "Sieg, wenn er beginnt",
  practise: "Was behalte ich?",
  link: "Link zu dieser Werkbank",
};
