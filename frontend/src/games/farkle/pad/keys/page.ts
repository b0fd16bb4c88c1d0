import type { ReactNode } from "react";
import type { Turn } from "../../turn/useTurn";
import type { FarkleState, SeatState } from "@/protocol";
import type { TapGuard } from "@/kit/ui";
import type { Entry } from "../useEntry";

/** What has been typed for a turn, and not yet written in the book. */
export interface Draft {
  digits: string;
  faces: number[];
  /** The throw that the faces are for, once it is chosen: on from a keep, or taking a turn over. */
  throwing?: "on" | "takeOver";
}

export const BLANK: Draft = { digits: "", faces: [] };

export interface Scoring {
  state: FarkleState;
  seat: SeatState;
  turn: Turn;
  draft: Draft;
  /** Takes the draft as it then is, since keys may come quicker than the screen is drawn. */
  edit(change: (draft: Draft) => Partial<Draft>): void;
  /** Missing while no entry can be taken. */
  write?: (command: Entry["command"], summary: string) => void;
  /** For a key that enters something with a single tap. */
  guard: TapGuard;
}

/** One of the pad's faces: for a total, for a throw, or for the dice to keep. */
export interface PadPage {
  name: "total" | "faces" | "keep";
  hint: string;
  warning?: boolean;
  spoken: string[];
  display?: ReactNode;
  keys: ReactNode;
  onKey(key: string): (() => void) | undefined;
}
