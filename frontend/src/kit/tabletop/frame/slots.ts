import type { ReactNode } from "react";
import type { FarkleState } from "@/protocol";

/** What the page around a game adds to it. */
export interface Slots {
  /** Round buttons for the top bar, after the rules and the sound. Three fit on a phone. */
  menu?: ReactNode;
  /** Panels for the side column, which is under the table on a phone: an invitation, an offer. */
  extras?: ReactNode;
  /** A line above the controls, where even a phone always shows it. */
  banner?: ReactNode;
  /** For a game that has a coach. Given the state as shown, the places of the lifted dice, and whether a move is still being played out. */
  coach?: (shown: FarkleState, lifted: readonly number[], busy: boolean) => ReactNode;
  /** Stands beside "Play Again", in a game that ends. */
  finished?: ReactNode;
  /** For a television: no controls, larger writing. */
  bigScreen?: boolean;
}
