import type { ComponentType, ReactNode } from "react";
import type { Game } from "@/features/houseRules/game";
import type { TableLink, TableProps } from "@/kit/net/link";
import type { Slots } from "@/kit/tabletop/frame/slots";
import type { State, TableEvent } from "@/protocol";

/** What the host can tick for a table. */
export type Setting = "hints" | "listed" | "grows" | "locked";

type Slot<S extends State> = ComponentType<TableProps<S>>;

/** All that the page knows of a kind of game. The screens ask this, and never which game it is. */
export interface GameKind<S extends State = State> {
  presets: readonly string[];
  takesHouseRules: boolean;
  /** The host can't draw up chairs beyond the table's `seats`. */
  hasFixedSeats?: true;
  /** The game itself, in any phase but `lobby`. */
  View: ComponentType<TableProps<S> & Slots>;
  /** On an invitation, for someone who has never played. */
  Primer?: ComponentType;
  coachFor?(link: TableLink, how?: { bigScreen?: boolean }): Slots["coach"];
  /** Beside "Play Again". */
  Afterwards?: Slot<S>;
  /** The last line under the table's settings, in the lobby and the menu. */
  SmallPrint?: Slot<S>;
  /** A turn's outcome in words, for whoever missed it. Any lesser event gives nothing. */
  recap?(event: TableEvent, state: S): string | undefined;
  settings(state: S): Setting[];
  /** Whether someone new can still be seated in the game that is being played. */
  takesLatecomers(state: S): boolean;
  /** What "Change game" takes the table to, where it is offered. */
  nextGame(state: S): Game | undefined;
  /** For a game without a lobby: nothing is played yet, so "Change game" stands beside it. */
  isUnplayed?(state: S): boolean;
  /** For a game whose state has the phase `lobby`. */
  lobby?: LobbySlots<S>;
}

interface LobbySlots<S extends State> {
  seatsNeeded(state: S): number;
  /** A round button in the top bar. */
  Help?: ComponentType<{ game: S }>;
  /** In the middle of the table, under Start. */
  Remark?: ComponentType<{ state: S }>;
  /** What each player sets up for themselves, under the notice board. */
  Preparations?: Slot<S>;
  /** Last on the notice board. The host's buttons share their row with `beside`. */
  HouseRules?: ComponentType<{ state: S; isHost: boolean; beside: ReactNode }>;
  /** Beside the table on a television, where nobody can tap. */
  BigPanels?: Slot<S>;
}
