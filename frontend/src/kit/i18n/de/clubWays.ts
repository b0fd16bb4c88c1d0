// Model-translated.
import type { clubWays as english } from "../en/clubWays";

export const clubWays: typeof english = {
  yours: "Deine Clubs",
  found: "Club gründen",
  about: "Ein Link, mit einer Tabelle für Jahre",
  back: "Zurück zum Club",
};
