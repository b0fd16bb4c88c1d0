import { createContext, type CSSProperties } from "react";

/** How each kind of loaded die looks and sounds. A die with no kind is a plain one. */
export interface Kinds {
  /** `faint` is for a cube's sides, whose pips must not be taken for the top's. */
  paint(kind: string | undefined, face: number, faint?: boolean): CSSProperties | undefined;
  name(kind: string): string;
  /** `words` about a die, with its kind's name. */
  named(words: string | number, kind: string | undefined): string;
}

export const ALL_PLAIN: Kinds = {
  paint: () => undefined,
  name: (kind) => kind,
  named: (words) => String(words),
};

/** Only a screen with loaded dice provides it, so that a plain table fetches no looks or names. */
export const DieKinds = createContext(ALL_PLAIN);
