import type { slow as english } from "../../en/lazy/slow";

export const slow: typeof english = {
  pace: {
    title: "Das Tempo am Tisch",
    clock: "Nach der Uhr",
    ease: "In Ruhe",
    slow: "Über Tage",
    clockAbout: (seconds) => `${seconds} Sekunden pro Zug. Dann zieht das Haus.`,
    easeAbout: "Keine Uhr. Wer wegbleibt, für den spielt das Haus.",
    slowAbout: "Ein langsames Spiel: Alle spielen, wann sie können, und der Tisch wartet.",
  },
  calls: {
    ask: "Sag mir, wenn ich dran bin",
    stop: "Nicht mehr benachrichtigen",
    on: "Dieses Gerät sagt dir, wenn du dran bist.",
    blocked:
      "Der Browser hat Benachrichtigungen nicht erlaubt. Das geht in seinen Einstellungen für diese Seite.",
    failed:
      "Dieser Browser kann von hier keine Benachrichtigungen bekommen. Lass dich von den anderen anstupsen.",
  },
  nudge: {
    title: (name) => `${name} anstupsen`,
    line: (name) => `${name}, du bist dran in der Farkle Tavern!`,
    sendIt: "Kopiere das und schicke es in einem Chat.",
    message: "Die Nachricht mit dem Link",
  },
  sinceYourTurn: "Seit deinem letzten Zug",
  soFar: "Bisher",
  said: (name, text) => `${name}: „${text}“`,
  next: (count) => (count === 1 ? "Dein nächstes Spiel" : `Dein nächstes Spiel (${count} warten)`),
  waitingFor: (name) => `${name} ist dran`,
};
