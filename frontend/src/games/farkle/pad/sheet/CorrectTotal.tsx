import { useState, type FormEvent } from "react";
import { t } from "@/kit/i18n";
import { otherSign, readScore } from "@/kit/i18n/readScore";
import { explain } from "@/kit/server/refusals";
import type { TableProps } from "@/kit/net/link";
import type { FarkleState, SeatState } from "@/protocol";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { Button, Dialog, ErrorNote, Words } from "@/kit/ui";
import { useEntry } from "../useEntry";
import { bookWords } from "../words";
import { GoesHome } from "./GoesHome";
import { ScoreField } from "./ScoreField";

interface CorrectTotalProps extends TableProps<FarkleState> {
  seat: SeatState;
  onClose(): void;
}

/** Sets one seat's total. */
export function CorrectTotal({ link, state, seat, onClose }: CorrectTotalProps) {
  const words = bookWords().sheet;
  const [text, setText] = useState(String(seat.score));
  const [unreadable, setUnreadable] = useState(false);
  const { sent, write, asking, refusal } = useEntry(link, String(state.step));
  const name = nameOf(state, seat.id);

  function save(event: FormEvent) {
    event.preventDefault();
    const score = readScore(text);
    setUnreadable(score === undefined);
    if (score === undefined) return;
    if (score === seat.score) return onClose();
    write({
      command: { type: "correct", step: state.step, seat: seat.id, score },
      summary: `${name}: ${seat.score} → ${score}`,
      onWritten: onClose,
    });
  }

  const fault = unreadable ? t.app.number.whole : refusal && explain(refusal);
  return (
    <Dialog title={<Words>{words.correct(name)}</Words>} onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <div className="field-row">
          <ScoreField
            label={words.rightTotal(seat.score)}
            invalid={Boolean(fault)}
            value={text}
            onValue={setText}
          />
          {/* A phone's number keys have no minus, and penalties can take a total below 0. */}
          <Button aria-label={words.sign} onClick={() => setText(otherSign(text))}>
            ±
          </Button>
        </div>
        <ErrorNote>{fault}</ErrorNote>
        <p className="small-print">{words.seen}</p>
        <Button big type="submit" variant="brass" aria-disabled={sent}>
          {words.save}
        </Button>
      </form>
      <GoesHome {...{ link, state, seat }} />
      {asking}
    </Dialog>
  );
}
