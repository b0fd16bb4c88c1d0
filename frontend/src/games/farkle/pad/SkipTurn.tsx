import { explain } from "@/kit/server/refusals";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import type { FarkleState } from "@/protocol";
import { seatToMove } from "@/kit/net/state";
import { Button, holdTaps, useTapGuard } from "@/kit/ui";
import { useEntry } from "./useEntry";
import { bookWords } from "./words";

interface SkipTurnProps extends TableProps<FarkleState> {
  /** Where the text beside the button does not say whose turn it is. */
  named?: boolean;
}

/** The host of a real-dice table passes over a person's turn: no points, and no farkle. */
export function SkipTurn({ link, state, named }: SkipTurnProps) {
  const { write, asking, refusal } = useEntry(link, String(state.step));
  const guard = useTapGuard(state.step);
  const seat = seatToMove(state);
  const running = state.phase === "playing" && !state.paused;
  if (!seat || seat.bot || state.host !== link.me || !running) return null;
  const summary = bookWords().tools.skip(seat.name);
  const skip = () =>
    write({ command: { type: "skip", seat: seat.id }, summary, onWritten: holdTaps });
  return (
    <>
      <Button onClick={skip} {...guard}>
        {named ? summary : t.variants.passOver}
      </Button>
      {refusal && <p role="alert">{explain(refusal)}</p>}
      {asking}
    </>
  );
}
