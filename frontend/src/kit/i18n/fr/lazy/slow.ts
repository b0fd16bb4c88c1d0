import type { slow as english } from "../../en/lazy/slow";

export const slow: typeof english = {
  pace: {
    title: "Le rythme de la table",
    clock: "Au chrono",
    ease: "Tranquille",
    slow: "Sur des jours",
    clockAbout: (seconds) => `${seconds} secondes par coup. Ensuite, la maison le joue.`,
    easeAbout: "Pas de chrono. La maison joue pour qui reste absent.",
    slowAbout: "Une partie lente : chacun joue quand il peut, et la table attend.",
  },
  calls: {
    ask: "Me prévenir à mon tour",
    stop: "Ne plus me prévenir",
    on: "Cet appareil vous préviendra à votre tour.",
    blocked:
      "Le navigateur n’a pas autorisé les notifications. Cela se change dans ses réglages pour ce site.",
    failed:
      "Ce navigateur ne peut pas recevoir de notifications d’ici. Demandez aux autres de vous relancer.",
  },
  nudge: {
    title: (name) => `Relancer ${name}`,
    line: (name) => `${name}, à vous de jouer à la Farkle Tavern !`,
    sendIt: "Copiez ceci et envoyez-le dans n’importe quelle discussion.",
    message: "Le message et son lien",
  },
  sinceYourTurn: "Depuis votre dernier tour",
  soFar: "Jusqu’ici",
  said: (name, text) => `${name} : « ${text} »`,
  next: (count) =>
    count === 1 ? "Votre partie suivante" : `Votre partie suivante (${count} en attente)`,
  waitingFor: (name) => `à ${name} de jouer`,
};
