// Model-translated.
import type { clubWays as english } from "../en/clubWays";

export const clubWays: typeof english = {
  yours: "Vos clubs",
  found: "Fonder un club",
  about: "Un lien, et un classement qui dure",
  back: "Retour au club",
};
