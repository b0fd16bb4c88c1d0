// Model-translated.
import type { Messages } from "../en";

export const lobby: Messages["app"]["lobby"] = {
  start: "Farkle starten!",
  needsTwo: "Es fehlt noch ein Mitspieler",
  stillPlain: (names) => `Noch ohne gezinkte Würfel: ${names}`,
  hostStarts: (host) => `Warten, bis ${host} beginnt`,
  board: "Das Spiel des Abends",
  otherGames: "Andere Spiele",
  settings: "Einstellungen des Tisches",
  addBot: "Bot dazuholen",
  addSeat: "Platz hinzufügen",
  addSeatAbout: "Für jemanden, der dieses Gerät mit dir teilt.",
  seatName: "Name, wenn du magst",
  hints: "Tipps erlauben",
  listed: "Tisch am Eingang anschreiben",
  hintsOn: "Tipps sind erlaubt.",
  hintsOff: "An diesem Tisch gibt es keine Tipps.",
  listedOn: "Dieser Tisch steht am Eingang angeschrieben.",
  listedOff: "Dieser Tisch ist privat.",
  seal: "Die Würfel sind versiegelt",
  sealWhy:
    "Das ist der Hash des geheimen Startwerts der Partie. Dein Gerät mischt eigenen Zufall bei, nachdem es ihn gesehen hat, und die Analyse der Partie prüft jeden Würfel gegen beides.",
  joined: (name) => `${name} setzt sich.`,
  left: (name) => `${name} geht.`,
  chosen: (game) => `Gespielt wird ${game}.`,
  table: "Tisch",
  grows: "Stühle dazuholen, wenn Gäste kommen",
  locked: "Tisch für Neue sperren",
  sitOut: "Den Tisch leiten, ohne mitzuspielen",
  needsOne: "Noch spielt niemand mit",
  arrange: {
    title: "Sitzordnung festlegen",
    how: "Tippe die Namen so an, wie ihr sitzt, im Uhrzeigersinn. Nochmals tippen nimmt einen zurück.",
    order: (names) => `Reihenfolge: ${names.join(", ")}.`,
    save: "So setzen",
  },
};

export const invite: Messages["app"]["invite"] = {
  title: "Freunde einladen",
  code: "Tischcode",
  link: "Einladungslink",
  qr: "QR-Code des Einladungslinks",
  scan: "Scannen und mitspielen",
  copy: "Link kopieren",
  copied: "Kopiert",
  copyByHand: "Der Link ist markiert. Kopiere ihn von dort.",
  share: "Teilen",
  shareText: "Komm und würfle mit mir!",
  lan: "Dieser Link gilt in deinem Heimnetz.",
  tunnel: "Gäste sehen vielleicht erst eine Warnseite. Ein Tippen führt weiter.",
  localOnly: "Dieser Link gilt nur auf diesem Rechner.",
  bigScreen: "Auf einem Fernseher zeigen",
  tunnelLost: "Der Link für ferne Freunde ist ausgefallen und kommt von selbst wieder.",
  letFriendsIn: "So kommen Freunde herein",
  remedy: {
    loopback_only:
      "Die Taverne wurde nur für diesen Rechner gestartet. Starte sie neu mit „farkle up --host 0.0.0.0“ für Freunde in deinem WLAN, oder ergänze „--tunnel“ für Freunde überall.",
    container:
      "Öffne diese Seite über die Netzadresse deines Rechners statt über „localhost“, dann gilt der Link in deinem WLAN. Die Adresse steht in den Netzwerkeinstellungen.",
    no_network:
      "Dieser Rechner ist in keinem Netz. Verbinde ihn mit deinem WLAN, dann ändert sich der Link von selbst.",
  },
  bigScreenHow: "Tippe diese Adresse in den Browser des Fernsehers:",
};

export const pace: Messages["app"]["pace"] = {
  title: "Tempo der Bots",
  slow: "Langsam",
  normal: "Normal",
  fast: "Schnell",
};
