// Model-translated.
import type { away as english } from "../../en/lazy/away";

export const away: typeof english = {
  onlyHere: "Nur auf diesem Handy",
  unsent: (count: number) =>
    count === 1 ? "1 Eintrag nur auf diesem Handy" : `${count} Einträge nur auf diesem Handy`,
  away: "Keine Taverne. Schreib weiter.",
  needsTavern: "Dafür braucht es die Taverne, und die ist gerade nicht erreichbar.",
  botWaits: (name: string) =>
    `${name} ist ein Bot und kann erst würfeln, wenn die Taverne wieder da ist.`,
  diceWait: (name: string) =>
    `Die Würfel der Taverne fallen für ${name} erst, wenn sie wieder da ist.`,
  facesNeedTavern:
    "Bei diesen Regeln lassen sich Würfel erst werten, wenn die Taverne wieder da ist. Tippe die Summe des Zugs ein.",
  noRules:
    "Die Taverne ist nicht erreichbar, und dieses Handy kennt diese Regeln noch nicht. Wähle andere.",
  notHere:
    "Dieses Spiel wurde in einem anderen Browser aufgeschrieben oder liegt nicht mehr in diesem.",
  wentHome: "heimgegangen",
  goesHome: (name: string) => `${name} ist heimgegangen`,
  goesHomeSure: "Damit ist die Person aus diesem Spiel. Das lässt sich nicht zurücknehmen.",
  turnSoFar: (points: number) => `Bisher ${points}.`,
  door: { playing: "läuft", finished: "nicht abgegeben" },
  club: { label: "Für welchen Club?", none: "Keinen", members: "Die Mitglieder des Clubs" },
  fate: {
    waits:
      "Dieses Spiel wird abgegeben, sobald die Taverne wieder da ist. Ändert sich ihre Adresse, speichere den Zettel, damit dein Club ihn importiert.",
    kept: "Die Taverne hat dieses Spiel.",
    inClub: (club: string) => `Dieses Spiel steht im Buch von ${club}.`,
    refused:
      "Die Taverne hat dieses Spiel nicht angenommen. Speichere den Zettel, damit dein Club ihn importiert.",
    atTable:
      "Am Tisch läuft dieses Spiel noch. Wenn es dort niemand beendet, lass dieses hier zählen. Das schließt den Tisch.",
    countIt: "Dieses Spiel zählen",
    endedAtTable: "Der Tisch hat dieses Spiel zuerst beendet, also zählt sein Ergebnis.",
    notInClub:
      "Der Club hat dieses Spiel nicht angenommen. Speichere den Zettel, damit die Clubleitung ihn importiert.",
  },
  file: { share: "Zettel teilen", save: "Zettel speichern" },
  menu: {
    about:
      "Dieses Spiel wird nur auf diesem Handy aufgeschrieben. Die Taverne bekommt es, wenn es zu Ende ist.",
    latecomer: "Name eines Nachzüglers",
    seat: "Eintragen",
    drop: "Dieses Spiel löschen",
    dropSure: "Was die Taverne davon nicht hat, geht verloren.",
    dropYes: "Löschen",
  },
  twoBooks: {
    movedOn: "Der Tisch ist schon weiter",
    movedOnWhy:
      "Am Tisch ist etwas anderes passiert, bevor diese Einträge ankamen. Welcher Block gilt?",
    gone: "Der Tisch ist weg",
    goneWhy:
      "Er wurde geschlossen, oder du sitzt nicht mehr daran. Alles, was du aufgeschrieben hast, ist noch da.",
    phone: "Dieses Handy",
    table: "Der Tisch",
    tellKeeper:
      "Das Turnier bekommt den Block dieses Handys nicht. Wenn du damit weitermachst, gib der Clubleitung das Ergebnis.",
    carryOn: "Mit dem Block dieses Handys weiter",
    add: "Diese Einträge am Tisch nachtragen",
    takeTable: "Mit dem Block des Tischs weiter",
    drop: "Diese Einträge löschen",
    dropSure: "Die Einträge, die nur auf diesem Handy stehen, gehen verloren.",
  },
  entries: {
    mend: (points: string) => `Zug geändert auf ${points}`,
    correct: (total: number) => `Stand auf ${total} gesetzt`,
    bank: (dice: string) => `sichert ${dice}`,
  },
  mend: {
    how: "Tippe auf einen Zug, um ihn zu ändern, oder auf einen Stand, um ihn zu korrigieren.",
    title: (name: string, round: number) => `Runde ${round} von ${name} ändern`,
    really: (was: string) => `Da steht ${was}. Was hat der Zug gebracht?`,
    follows: "Spätere Stände und Strafen werden neu gerechnet. Kein anderer Zug ändert sich.",
    wasFarkle: "Es war ein Farkle",
    save: "Ändern",
    mended: "geändert",
    refused: {
      below_opening: "Das hätte zum Eröffnen nicht gereicht.",
      below_minimum: "Das ist weniger, als man mindestens sichern muss.",
      over_target: "Das ginge über das Ziel hinaus, das genau getroffen werden muss.",
    },
  },
};
