// Model-translated.
import type { clubWays as english } from "../en/clubWays";

export const clubWays: typeof english = {
  yours: "Vos clubs",
  found: "Fonder un club",
  about: "Un lien, et un classement qui dure",
  guest: "de passage",
  guests: (names, club) =>
    `De passage : ${names}. Leur partie ne compte pour aucun membre de ${club}.`,
  youAreAGuest: (club) =>
    `Vous êtes de passage : votre partie ne comptera pour aucun membre de ${club}.`,
  back: "Retour au club",
};
