import type { Command, TableLink } from "@/kit/net/link";
import { useMove } from "@/kit/tabletop/controls/useMove";
import type { Scene } from "../animation/steps";
import { movesFor } from "../turn/moves";
import type { Turn } from "../turn/useTurn";
import { seatToUndo } from "../undo";

interface Circumstances {
  /** The turn is being written in on a pad, so the server throws nothing. */
  typing: boolean;
  /** A real-dice table has an undo among its own tools. */
  ownUndo: boolean;
  onMove(): void;
}

/** The moves that this browser can make now, whether by button, key or a tap on the table. */
export function useTurnMoves(
  link: TableLink,
  { state, busy }: Scene,
  me: string,
  turn: Turn,
  { typing, ownUndo, onMove }: Circumstances,
) {
  const { seat, verdict, diceCount, lifted } = turn;
  const { sent, send: sendOnce } = useMove(link, `${state.step} ${seat?.id}`);
  function send(command: Command) {
    onMove();
    sendOnce(command);
  }
  const free = !busy && !sent && !state.paused && !typing;

  const { roll, bank } = movesFor(
    state,
    seat?.id,
    verdict,
    diceCount,
    free ? send : undefined,
    lifted,
  );
  const holding = Boolean(seat) && state.turn.dice.length > 0;
  const picking = holding && free;

  // The host's undo of someone else's bank is in the score sheet, out of a thumb's way.
  const mayUndo = !ownUndo && !busy && !sent && me && seatToUndo(state, me)?.owner === me;
  const undo = mayUndo ? () => send({ type: "undo", step: state.step }) : undefined;

  return { roll, bank, undo, picking, send, sent };
}

export type Moves = ReturnType<typeof useTurnMoves>;
