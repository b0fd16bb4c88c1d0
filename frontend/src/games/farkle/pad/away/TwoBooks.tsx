import { useEffect, useState } from "react";
import { useAnswer } from "@/kit/net/useRead";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { navigate } from "@/kit/navigation/router";
import { nameOf } from "@/kit/tabletop/tale/narration";
import { Button, Dialog, Name, Words } from "@/kit/ui";
import type { FarkleState, RecordedMove } from "@/protocol";
import { carryOnAlone } from "../alone/games";
import type { KeptTable } from "../book/kept";
import { withEntries, withoutRepeats } from "../book/merging";
import { onThisPhone } from "../book/onThisPhone";
import type { TableBook } from "../book/tableBook";
import { awayWords, bookWords } from "../words";

function inWords({ type, seat, points, score, dice, keep }: RecordedMove, state: FarkleState) {
  const words = awayWords().entries;
  const turn = points || bookWords().pad.farkle;
  const told: Partial<Record<RecordedMove["type"], string | number>> = {
    score: turn,
    mend: words.mend(String(turn)),
    correct: words.correct(score ?? 0),
    roll: dice?.join(" "),
    bank: words.bank(keep?.join(" ") ?? ""),
    pass: bookWords().sheet.kinds.pass,
    undo: bookWords().tools.undo,
    leave: awayWords().wentHome,
  };
  return `${nameOf(state, seat)}: ${told[type] ?? ""}`;
}

/** The table has moved on, or is gone. Both books are shown, and the scorer chooses. */
export function TwoBooks({ book, kept }: { book: TableBook; kept: KeptTable }) {
  const words = awayWords().twoBooks;
  const [dropping, setDropping] = useState(false);
  const { live, room } = book;
  const mine = onThisPhone(kept).state;
  const question = live && ["table now", room, live.step, live.paused, kept.unsent[0]?.id];
  const table = useAnswer(question, () => book.tableNow()).answer;
  const lacking = table ? withoutRepeats(kept, table) : kept;
  const both = table && withEntries(table, lacking);
  // A table that has every entry leaves nothing to choose.
  const whole = lacking.unsent.length ? undefined : table;
  useEffect(() => whole && book.startOver(whole), [book, whole]);
  const seats = new Map([...mine.players, ...(live?.players ?? [])].map((s) => [s.id, s.name]));
  const totalIn = (state: FarkleState, id: string) =>
    state.players.find((seat) => seat.id === id)?.score ?? "–";
  return (
    // The door keeps the way back here, so the choice can be put off.
    <Dialog title={live ? words.movedOn : words.gone} onClose={() => navigate("")}>
      <div className="stack">
        <p>{live ? words.movedOnWhy : words.goneWhy}</p>
        <table className="sheet">
          <thead>
            <tr>
              <td />
              <th scope="col">{words.phone}</th>
              {live && <th scope="col">{words.table}</th>}
            </tr>
          </thead>
          <tbody>
            {[...seats].map(([id, name]) => (
              <tr key={id}>
                <th scope="row">
                  <Name>{name}</Name>
                </th>
                <td>{totalIn(mine, id)}</td>
                {live && <td>{totalIn(live, id)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
        <b>{awayWords().unsent(lacking.unsent.length)}</b>
        <ol className="unsent-entries" tabIndex={0} aria-label={words.phone}>
          {lacking.unsent.map(({ id, move }) => (
            <li key={id}>
              <Words>{inWords(move, mine)}</Words>
            </li>
          ))}
        </ol>
        {kept.state.fixture && <p>{words.tellKeeper}</p>}
        <Button variant="brass" onClick={() => carryOnAlone(room, kept)}>
          {words.carryOn}
        </Button>
        <Button onClick={() => setDropping(true)}>{live ? words.takeTable : words.drop}</Button>
        {both && <Button onClick={() => book.startOver(both)}>{words.add}</Button>}
      </div>
      {dropping && (
        <ConfirmDialog
          final
          title={words.drop}
          action={awayWords().menu.dropYes}
          onAct={async () => book.startOver(undefined)}
          onClose={() => setDropping(false)}
        >
          <p>{words.dropSure}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
