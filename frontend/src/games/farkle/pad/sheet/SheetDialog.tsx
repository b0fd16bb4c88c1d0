import { useEffect, useRef, useState } from "react";
import { goalOf } from "../../goal";
import { presetName } from "@/features/houseRules/game";
import { seatToUndo } from "../../undo";
import { language, t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import type { FarkleState, SheetColumn, SheetEntry } from "@/protocol";
import { useMove } from "@/kit/tabletop/controls/useMove";
import { Button, Dialog, ErrorNote, useTapGuard } from "@/kit/ui";
import { SkipTurn } from "../SkipTurn";
import { awayWords, bookWords } from "../words";
import { CorrectTotal } from "./CorrectTotal";
import { FileButtons } from "./FileButtons";
import { MendTurn } from "./MendTurn";
import { PrintButton, Sheet } from "./Sheet";
import { useSheet } from "./useSheet";

/** The sheet of the game at this table, from which a real-dice table's host mends the book. */
export default function SheetDialog({
  link,
  state,
  onClose,
}: TableProps<FarkleState> & { onClose(): void }) {
  const words = bookWords();
  const { sheet, failure } = useSheet(link, state);
  const [toCorrect, setToCorrect] = useState<string>();
  const [toMend, setToMend] = useState<number>();
  const { send } = useMove(link, String(state.step));
  const undone = seatToUndo(state, link.me);
  const guard = useTapGuard(state.step);

  // The latest round is the one that people look for.
  const body = useRef<HTMLDivElement>(null);
  const rounds = sheet?.rounds.length;
  useEffect(() => void body.current?.querySelector(".sheet-window")?.scrollBy(0, 1e6), [rounds]);

  const mayCorrect = state.real_dice && state.host === link.me && state.phase === "playing";
  const stillIn = (id?: string) =>
    mayCorrect && state.players.find((seat) => seat.id === id && !seat.out && !seat.left);
  const correcting = ({ seat }: SheetColumn) =>
    stillIn(seat) ? () => setToCorrect(seat) : undefined;
  const corrected = stillIn(toCorrect);
  const mending = ({ turn }: SheetEntry) =>
    mayCorrect && turn ? () => setToMend(turn) : undefined;
  const [mended] = (sheet?.rounds ?? []).flatMap(({ number, entries }) =>
    entries.flatMap((entry) => (toMend && entry.turn === toMend ? { entry, round: number } : [])),
  );
  const isOver = state.real_dice && state.phase === "finished";
  const wayOut = isOver && (state.club_tag ? words.ending.keeperCorrects : words.ending.stays);
  const name = state.rules_name || presetName(state.preset);
  const today = new Date().toLocaleDateString(language, { dateStyle: "long" });
  return (
    <Dialog wide={state.players.length > 4} title={t.variants.sheet} onClose={onClose}>
      <div className="stack" ref={body}>
        {sheet ? (
          <Sheet
            sheet={sheet}
            heading={`${name}, ${goalOf(state)} · ${today}`}
            winners={state.winners}
            correcting={correcting}
            mending={mending}
          />
        ) : (
          !failure && <p role="status">{words.sheet.loading}</p>
        )}
        <ErrorNote>{failure}</ErrorNote>
        {mayCorrect && <p className="small-print">{awayWords().mend.how}</p>}
        {wayOut && <p className="small-print">{wayOut}</p>}
        <div className="button-row" {...guard}>
          {undone && (
            <Button
              icon="undo"
              aria-label={words.tools.undoFor(undone.name)}
              onClick={() => send({ type: "undo", step: state.step })}
            >
              {words.tools.undo}
            </Button>
          )}
          {sheet && <PrintButton />}
          {isOver && <FileButtons link={link} state={state} />}
          {mayCorrect && <SkipTurn named link={link} state={state} />}
        </div>
      </div>
      {corrected && (
        <CorrectTotal
          link={link}
          state={state}
          seat={corrected}
          onClose={() => setToCorrect(undefined)}
        />
      )}
      {mayCorrect && mended && (
        <MendTurn link={link} state={state} {...mended} onClose={() => setToMend(undefined)} />
      )}
    </Dialog>
  );
}
