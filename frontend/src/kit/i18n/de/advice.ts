// Model-translated.
import type { Messages } from "../en";

const withDice = (count: number) => (count === 1 ? "1 Würfel" : `${count} Würfeln`);

export const advice: Messages["advice"] = {
  estimate: "Schätzung",
  chance: "Siegchance",
  review: "Analyse",
  reviewInNewTab: "öffnet einen neuen Tab",
  farkle: "Nichts zählt: Dieser Wurf ist ein Farkle.",

  move: {
    keep: "Behalte",
    bank: (points) => `sichere ${points}`,
    roll: (count) => `wirf ${count} Würfel`,
    bankNow: (points) => `${points} sichern`,
    rollOn: (count) => `Mit ${withDice(count)} weiterwürfeln`,
    afresh: (count) => `Beginne neu mit ${withDice(count)}`,
    takeOver: (points, count) => `Übernimm ${points} mit ${withDice(count)}`,
    played: "Gespielt",
    better: "Besser",
    best: "Am besten",
    cost: (chance) => `${chance} verschenkt`,
  },

  why: {
    wins: "Wer jetzt sichert, gewinnt.",
    enough: (points, risk) => `${points} sind zu viel für ein Farkle-Risiko von ${risk}.`,
    overlooked: (best, played) =>
      `Die beste Auswahl bringt den Zug auf ${best}, deine nur auf ${played}.`,
    holdBack: "Weniger zu sichern als möglich bringt dich in die bessere Lage.",
    cannotBank: "Du darfst noch nicht sichern, und so bleibt der beste Wurf.",
    mustRoll: "Nach den Regeln darfst du diesen Zug noch nicht sichern.",
    bankLoses: "Wer jetzt sichert, verliert.",
    hotDice: (count, risk) => `Heiße Würfel: Alle ${count} kommen zurück, bei nur ${risk} Risiko.`,
    moreDice: (risk, greedy) => `Weniger zu behalten senkt das Risiko von ${greedy} auf ${risk}.`,
    betterDice: (risk, other) => `So bleiben bessere Würfel übrig: ${risk} Risiko statt ${other}.`,
    behind: (gap, risk) => `Du liegst ${gap} zurück, da lohnen sich ${risk} Risiko.`,
    worthIt: (points, risk) => `Bei ${risk} Risiko ist mehr zu holen als die ${points} im Spiel.`,
    takeOver: (points, risk) => `Ein Start mit ${points} ist ${risk} Risiko wert.`,
    afresh: (points, risk) => `Ein Start mit ${points} ist keine ${risk} Risiko wert.`,
  },

  coach: {
    title: "Der Ratgeber",
    risk: "Farkle-Risiko",
    best: "Am besten:",
    ifBank: "Sieg bei Sichern",
    ifRoll: "Sieg bei Wurf",
    ifTakeOver: "Sieg bei Übernahme",
    noFigure: "nicht möglich",
    forBest: "Zahlen für die beste Wahl",
    forLifted: (faces) => `Zahlen, wenn du ${faces} behältst`,
    firstThrow: "Noch steht nichts auf dem Spiel: Würfle.",
    waiting: "Der Ratgeber schaut auf die Würfel…",
    silent: "Der Ratgeber weiß gerade keine Antwort.",
  },
};
