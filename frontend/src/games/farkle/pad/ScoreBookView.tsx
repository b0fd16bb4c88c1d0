import { useEffect } from "react";
import type { TableProps } from "@/kit/net/link";
import { isAway } from "@/kit/net/session";
import { isSeated, seatToMove } from "@/kit/net/state";
import { session } from "@/kit/server/connection";
import type { Slots } from "@/kit/tabletop/frame/slots";
import type { FarkleState } from "@/protocol";
import { Mark, useHasLasted } from "./away/Mark";
import { prepareForOffline } from "./away/ready";
import { TwoBooks } from "./away/TwoBooks";
import { useReloadWarning } from "./away/useReloadWarning";
import { keptTables } from "./book/kept";
import { useTableBook } from "./book/useTableBook";
import { ScoreBook } from "./ScoreBook";
import { FileButtons } from "./sheet/FileButtons";
import { awayWords } from "./words";

/** A Farkle table with real dice. Whoever may write in its book does so on their own device first. */
export function ScoreBookView(props: TableProps<FarkleState> & Slots) {
  const { link, state, bigScreen } = props;
  const hasWritten = Boolean(keptTables.all()[link.room]?.unsent.length);
  const writes = !bigScreen && (state.host === link.me || isSeated(state, link.me) || hasWritten);
  // The gallery's tables have no connection.
  const isConnected = session.view.get().room === link.room;
  return writes && isConnected ? <WritingFirst {...props} /> : <ScoreBook {...props} />;
}

function WritingFirst(props: TableProps<FarkleState> & Slots) {
  const { book, link, state, kept, view } = useTableBook(props.link, props.state);
  const words = awayWords();
  const unsent = kept?.unsent.length ?? 0;
  const away = Boolean(book.written) && (isAway(view) || view.stalled);
  const slow = useHasLasted(unsent > 0);
  const isHost = state.host === link.me;
  useEffect(() => (isHost ? prepareForOffline() : undefined), [isHost]);
  useReloadWarning(unsent > 0);

  const mover = seatToMove(state);
  const text = unsent ? words.unsent(unsent) : words.away;
  return (
    <>
      <ScoreBook
        {...props}
        link={link}
        state={state}
        mark={(away || slow) && <Mark quiet={away && !view.turnedAway} text={text} />}
        stopped={away && mover && (mover.bot ? words.botWaits : words.diceWait)(mover.name)}
        finished={
          unsent || away ? (
            <>
              <FileButtons link={link} state={state} />
              {unsent > 0 && (away || slow) && <p className="pad-fate">{words.fate.waits}</p>}
            </>
          ) : (
            props.finished
          )
        }
      />
      {kept && unsent > 0 && (kept.refused || view.absence) && <TwoBooks book={book} kept={kept} />}
    </>
  );
}
