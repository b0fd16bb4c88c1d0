// Model-translated.
import type { clubWays as english } from "../en/clubWays";

export const clubWays: typeof english = {
  yours: "Tus clubes",
  found: "Fundar un club",
  about: "Un enlace, con una clasificación que dura",
  back: "Volver al club",
};
