// Model-translated.
import type { clubWays as english } from "../en/clubWays";

export const clubWays: typeof english = {
  yours: "Tus clubes",
  found: "Fundar un club",
  about: "Un enlace, con una clasificación que dura",
  guest: "visita",
  guests: (names, club) =>
    `De visita: ${names}. La partida de una visita no cuenta para ningún miembro de ${club}.`,
  youAreAGuest: (club) =>
    `Estás aquí de visita, así que tu partida no contará para ningún miembro de ${club}.`,
  back: "Volver al club",
};
