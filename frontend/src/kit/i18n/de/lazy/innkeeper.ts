import type { innkeeper as english } from "../../en/lazy/innkeeper";

export const innkeeper: typeof english = {
  hostOnly: "Nur für den Wirt",
  how: "Gib das auf dem Rechner ein, auf dem die Taverne läuft, und öffne den Link, der erscheint:",
  badLink: "Dieser Link ist benutzt oder älter als eine Stunde.",
  yours: "Dieser Browser gehört dem Wirt und kann jeden als jeden einlassen.",
  stepDown: "Das aufgeben",
  knocks: {
    title: "Wer klopft",
    none: "Niemand. Wen die Taverne vergessen hat, der tippt auf „Schon hier gespielt?“ und erscheint hier.",
    check: "Lass nur ein, wessen eigener Bildschirm dieselben Würfel zeigt.",
    asks: (name) => `Jemand sagt, ${name} zu sein.`,
    look: "Ansehen",
    nobody: "Hier heißt niemand so.",
    letIn: "Einlassen",
    turnAway: "Abweisen",
  },
  person: {
    games: (count) => (count === 1 ? "1 Spiel" : `${count} Spiele`),
    member: (name, club) => `${name} in ${club}`,
    keeper: (name, club) => `${name}, leitet ${club}`,
    tables: (count) => (count === 1 ? "an 1 Tisch" : `an ${count} Tischen`),
    lastHere: (when) => `zuletzt hier ${when}`,
  },
  clubs: {
    title: "Clubs",
    none: "Noch kein Club.",
    keptBy: (names) => `Leitung: ${names}`,
    link: "Heutiger Link",
    keeper: "Leitung einlassen",
    who: "Wer soll den Club leiten?",
    keeperLink: "Link für die Leitung",
    give: (name) =>
      `Gib ihn nur ${name}. Er gilt einmal, einen Tag lang; die anderen Geräte dieses Namens verlieren ihn dann.`,
  },
  tables: { title: "Tische", none: "Kein Tisch ist offen." },
};
