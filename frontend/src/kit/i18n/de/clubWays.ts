// Model-translated.
import type { clubWays as english } from "../en/clubWays";

export const clubWays: typeof english = {
  yours: "Deine Clubs",
  found: "Club gründen",
  about: "Ein Link, mit einer Tabelle für Jahre",
  guest: "Gast",
  guests: (names, club) =>
    `Zu Gast: ${names}. Das Spiel eines Gastes zählt für kein Mitglied von ${club}.`,
  youAreAGuest: (club) => `Du bist hier zu Gast. Dein Spiel zählt für kein Mitglied von ${club}.`,
  back: "Zurück zum Club",
};
