import type { OwnDiceWords } from "../../en/lazy/ownDice";

export const ownDice: OwnDiceWords = {
  title: "Deine eigenen Würfel",
  allow: "Eigene Würfel erlauben",
  allowed: "Alle Würfel sind erlaubt, auch eigene. Nichts hat einen Preis.",
  define: "Würfel anlegen",
  name: "Name",
  weights: "Seine sechs Gewichte, für 1 bis 6",
  weightsHelp:
    "So, wie sie veröffentlicht sind: 66,7% 6,7% 3,3% 3,3% 6,7% 13,3% oder 10:1:1:1:1:1. Nur die Verhältnisse zählen.",
  notWeights:
    "Gewichte sind sechs Zahlen von 0 bis zu einer Million, nicht alle 0, etwa 10:1:1:1:1:1.",
  joker: "Seine 1 ist ein Joker",
  keep: "In meinem Profil speichern",
  replace: "Meinen Würfel dieses Namens ersetzen",
  forget: "Vergessen",
  forgetDie: (die) => `${die} vergessen`,
};
