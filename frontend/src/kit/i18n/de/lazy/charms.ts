import type { CharmWords } from "../../en/lazy/charms";

export const charms: CharmWords = {
  things: {
    horseshoe: "Hufeisen",
    key: "Schlüssel",
    acorn: "Eichel",
    eye: "Auge",
    feather: "Feder",
    thimble: "Fingerhut",
    cat: "Katze",
    mirror: "Spiegel",
    purse: "Beutel",
  },
  materials: { clay: "Ton", copper: "Kupfer", amber: "Bernstein" },
  name: (thing, material) => `${thing} aus ${material}`,
  times: ["Einmal im Spiel", "Zweimal im Spiel", "Dreimal im Spiel"],
  about: {
    head_start: (share) => `Du beginnst mit ${share} des Ziels.`,
    line: (faces, points) => `Für dich zählt ${faces} ${points} Punkte.`,
    triple: (faces, share) => `Für dich zählt ${faces} ${share} mehr.`,
    ward: (material) => `Die Talismane der anderen aus ${material} bleiben wirkungslos.`,
    rethrow: (times, dice) =>
      `${times} wirfst du ${dice === 1 ? "einen Würfel" : `bis zu ${dice} Würfel`} eines Wurfs neu.`,
    turn: (times, face) => `${times} drehst du einen Würfel auf die ${face}.`,
    second_chance: (times) => `${times} wiederholst du einen Wurf, der ein Farkle war.`,
    double: (times) => `${times} zählen die behaltenen Würfel doppelt.`,
    bonus: (times, share) => `${times} sicherst du einen Zug mit ${share} Aufschlag.`,
  },
  title: "Talismane",
  shelf: "Talismane: Trag einen",
  allow: "Talismane erlauben",
  budget: (budget) => `Alle haben ${budget} für Würfel und einen Talisman.`,
  notCounted: "Risiko und Schnitt gelten ohne Talisman.",
  usesOf: (name) => `${name}: Anwendungen übrig`,
  takeOff: (charm) => `${charm}. Ablegen`,
  usesLeft: (uses) => (uses ? `noch ${uses}-mal` : "verbraucht"),
  foiled: "von einem Auge gebannt",
  use: {
    rethrow: (faces) => (faces ? `${faces} neu werfen` : "Neu werfen"),
    turn: (face) => `Auf ${face} drehen`,
    double: "Verdoppeln",
    bonus: (points) => (points ? `${points} sichern` : "Mehr sichern"),
  },
  how: {
    rethrow: (dice) =>
      `Heb ${dice === 1 ? "einen Würfel" : `bis zu ${dice} Würfel`} zum Neuwerfen an und tipp auf deinen Talisman.`,
    turn: (face) =>
      `Heb einen Würfel an und tipp auf deinen Talisman, um ihn auf die ${face} zu drehen.`,
    second_chance: "Tipp auf deinen Talisman, um den Wurf zu wiederholen.",
    double: "Tipp auf deinen Talisman, dann zählt doppelt, was du aus diesem Wurf behältst.",
    bonus: "Heb deine Würfel an und tipp auf deinen Talisman, um mehr zu sichern.",
  },
  nothingYet: "Nichts zählt, aber noch ist es kein Farkle.",
  coach: {
    use: "Talisman einsetzen",
    useOn: "Talisman einsetzen für",
    bank: (points) => `mit dem Talisman ${points} sichern`,
    giveUp: "Den Zug aufgeben",
    whyUse: "Er bringt jetzt mehr, als später zu erwarten ist.",
    whyGiveUp: "Der Talisman ist später mehr wert.",
    leavesOut:
      "Talismane, die für spätere Züge bleiben, zählen nur als Vorsprung. Später in diesem Zug wird mit geänderten Würfeln nur gerechnet, um einen Farkle abzuwenden.",
  },
};
