import { t } from "@/kit/i18n";

/** The face that some loaded dice have in place of their 1. */
export const JOKER = 0;

export function faceName(face: number): string {
  return face === JOKER ? t.game.joker : String(face);
}

/** "joker, 5, 5" */
export function facesInWords(faces: Iterable<number>): string {
  return Array.from(faces, faceName).join(", ");
}
