// Model-translated.
import type { scorebook as english } from "../../en/lazy/scorebook";

export const scorebook: typeof english = {
  setup: {
    who: "Wer spielt, der Reihe nach?",
    another: "Noch jemand",
    whichIsYou: "Wer davon bist du?",
    notPlaying: "Niemand: Ich schreibe nur auf",
    scorer: "Schreiber",
    remove: (name) => `${name} entfernen`,
    nobody: "Gib mindestens einen Namen ein.",
    start: "Los geht’s",
    rules: "Unsere Hausregeln",
    loadedDice:
      "Diese Regeln haben gezinkte Würfel, die nur die Taverne werfen kann. Wähle ein anderes Spiel.",
    invite: "Erst einen Bot oder jemanden von fern dazuholen",
  },
  pad: {
    label: "Punktetasten",
    total: "Was zählt der Zug?",
    makes: (total) => `Das macht ${total}.`,
    farkle: "Farkle",
    erase: "Löschen",
    faces: (count) => `Tippe die geworfenen Augen: noch ${count}.`,
    facesDone: "Ist das der Wurf?",
    enter: "Wurf eintragen",
    back: "Zurück",
    typed: (typed) => `Eingegeben: ${typed}.`,
    totalKeys: "Tippe die Punkte und drücke Enter, oder F für einen Farkle.",
    facesKeys: "Tippe die Augen, 1 bis 6, und drücke Enter.",
  },
  refused: {
    opening: (points) =>
      `Zum Eröffnen braucht es ${points} in einem Zug. Wirf weiter oder tippe Farkle.`,
    minimum: (points) => `Sichern geht erst ab ${points}. Wirf weiter oder tippe Farkle.`,
    over: (points) => `Zu viel: Es fehlen genau ${points}. Ein Zug darüber ist ein Farkle.`,
  },
  ending: {
    title: "Das beendet die Partie",
    final: "Eine beendete Partie lässt sich nicht zurücknehmen.",
    keeperCorrects:
      "Ein falsches Ergebnis? Die Clubleitung kann es auf der Seite des Clubs unter „Spiele“ berichtigen.",
    stays:
      "Diese Partie bleibt, wie sie ist. War das Ende falsch, beginne noch eine und tippe hier auf jede Summe, um sie einzutragen.",
    yes: "Partie beenden",
    no: "Zurück",
  },
  tools: {
    label: "Punktebuch",
    undo: "Rückgängig",
    undoFor: (name) => `Rückgängig: letzter Eintrag für ${name}`,
    sheet: "Zettel",
    total: "Summe tippen",
    faces: "Würfel tippen",
    server: "Haus-Würfel",
    scoreFor: (name) => `Für ${name} eintragen`,
    realDice: "Eigene Würfel",
    skip: (name) => `Zug von ${name} überspringen`,
    handBack: "Abgeben",
  },
  sheet: {
    round: "Runde",
    total: "Stand",
    empty: "Noch wurde kein Zug gespielt.",
    loading: "Der Zettel wird geholt …",
    print: "Drucken",
    kinds: {
      farkle: "Farkle",
      pass: "Ausgesetzt",
      instant_win: "Sofortsieg",
      correction: "Korrigiert",
      overtime: "Verlängerung",
    },
    marks: {
      total: "von Hand eingetragen",
      faces: "echte Würfel, Wurf für Wurf",
      house: "vom Haus gespielt",
    },
    correct: (name) => `Stand von ${name} korrigieren`,
    rightTotal: (was) => `Hier steht ${was}. Was ist richtig?`,
    seen: "Alle am Tisch sehen die Korrektur, und sie bleibt auf dem Zettel.",
    sign: "Vorzeichen wechseln",
    save: "Korrigieren",
  },
  check: {
    partly: "Die Rechnung stimmt. Echte Würfel sind nicht prüfbar",
    noThrows: "Die Taverne hat in dieser Partie nicht gewürfelt.",
    faces: (names, count) =>
      `Eingetippte Würfe echter Würfel: ${count}, für ${names}. Ihre Wertung wurde geprüft, aber niemand kann prüfen, ob sie so fielen.`,
    totals: (names, count) =>
      `Als Summe eingetragene Züge: ${count}, für ${names}. Die Summen stimmen, aber ihre Würfel sind nicht prüfbar, und sie werden nicht bewertet.`,
    corrections: (names, count) => `Von Hand korrigierte Stände: ${count}, für ${names}.`,
  },
};
