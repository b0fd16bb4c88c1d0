import { facesInWords } from "@/kit/scene/emblems/faces";
import type { TurnState } from "@/protocol";
import { facesAt, judge } from "../turn/keep";
import { charmWords } from "./words";

export interface CharmUse {
  label: string;
  /** What a tap does, or what must be done first. */
  how: string;
  /** The fields of the move. Missing while the lifted dice don't suit the charm. */
  fields?: { keep?: number[]; places?: number[] };
}

/** What a tap on the mover's charm would do with these dice lifted. */
export function charmUse(turn: TurnState, lifted: readonly number[]): CharmUse | undefined {
  const { use, how } = charmWords();
  const { effect, dice: most = 0, face = 0 } = turn.charm ?? {};
  const places = turn.dice.length === 1 ? [0] : [...lifted].sort();
  const faces = facesAt(turn.dice, places);
  const fits = places.length > 0 && places.length <= most;
  switch (effect) {
    case "rethrow": {
      const label = use.rethrow(fits ? facesInWords(faces) : "");
      return { label, how: how.rethrow(most), fields: fits ? { places } : undefined };
    }
    case "turn": {
      const fields = fits && faces[0] !== face ? { places } : undefined;
      return { label: use.turn(face), how: how.turn(face), fields };
    }
    case "second_chance":
      return { label: use.rethrow(""), how: how.second_chance, fields: {} };
    case "double":
      return { label: use.double, how: how.double, fields: {} };
    case "bonus": {
      const verdict = judge(turn, faces);
      const { points = 0, bonus = 0 } = verdict.kind === "legal" ? verdict.option : {};
      const label = use.bonus(bonus && turn.points + points + bonus);
      return { label, how: how.bonus, fields: bonus ? { keep: faces, places } : undefined };
    }
  }
}
