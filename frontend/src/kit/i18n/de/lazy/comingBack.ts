import type { comingBack as english } from "../../en/lazy/comingBack";

export const comingBack: typeof english = {
  knock: {
    about:
      "Der Wirt, der diese Taverne betreibt, kann dir deine Spiele, Clubs und Plätze zurückgeben.",
    ask: "Den Wirt fragen",
    show: (name) => `Zeig oder nenne dem Wirt diese Würfel, damit er dich als ${name} einlässt.`,
    wait: "Du kannst das hier solange schließen. Der Wirt hat einen Tag Zeit.",
    withdraw: "Nicht mehr fragen",
    refused: "Der Wirt hat dich nicht eingelassen. Prüf den Namen oder sprich mit ihm.",
  },
  secret: {
    label: "Oder Schlüssel oder Code",
    go: "Weiter",
    about: "Einen Code macht ein Gerät, das dich kennt: „Dein Profil“, dann „Gerät hinzufügen“.",
    wrongKey: "Niemand hat diesen Schlüssel. Prüf ihn: Vielleicht hat ihn ein neuerer ersetzt.",
  },
  key: {
    title: "Dein Schlüssel",
    why: "Handys vergessen, und die Adresse der Taverne kann wechseln. Ein Schlüssel sind vier Wörter, die dir Spiele und Clubs immer zurückbringen.",
    whyKeeper:
      "Du leitest einen Club, und Handys vergessen. Ein Schlüssel sind vier Wörter, die dich immer zurückbringen.",
    get: "Schlüssel holen",
    getBrief: "Schlüssel zu meinen Spielen",
    writeDown: "Schreib ihn auf oder mach ein Foto. Er wird nur jetzt gezeigt.",
    secret:
      "Gib ihn auf jedem Gerät unter „Schon hier gespielt?“ ein. Wer ihn hat, kann als du spielen.",
    written: "Ich habe ihn",
    have: "Du hast einen Schlüssel. Ist er weg oder in fremden Händen, mach einen neuen.",
    replace: "Neuen Schlüssel machen",
    replaceWhy: "Der alte Schlüssel gilt dann nicht mehr. Deine Geräte bleiben angemeldet.",
  },
};
