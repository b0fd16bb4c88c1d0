import { useEffect, useMemo } from "react";
import { Refused, type Command, type TableLink } from "@/kit/net/link";
import { isAway } from "@/kit/net/session";
import { session, showRefusal, useView } from "@/kit/server/connection";
import type { FarkleState } from "@/protocol";
import { playAgainAlone } from "../alone/games";
import { awayWords } from "../words";
import { keptTables, useKept } from "./kept";
import { TableBook } from "./tableBook";

/** Resolves once the table has every entry, so that nothing overtakes one. */
function allSent(book: TableBook): Promise<void> {
  return new Promise((resolve, reject) => {
    const stops = [keptTables.subscribe(look), session.view.subscribe(look)];
    function look() {
      const { kept } = book;
      const stuck = isAway(session.view.get()) || kept?.refused;
      if (kept?.unsent.length && !stuck) return;
      for (const stop of stops) stop();
      if (stuck) reject(new Refused("needs_tavern", awayWords().needsTavern));
      else resolve();
    }
    look();
  });
}

/** Asks the table for a rematch. If the server proves to be away, it starts on this device. */
async function playAgain(ask: () => Promise<unknown>, state: FarkleState, me: string) {
  let away = isAway(session.view.get());
  const stop = session.view.subscribe(() => {
    if (away || !isAway(session.view.get())) return;
    away = true;
    session.withdraw("start");
  });
  try {
    if (!away) return void (await ask());
  } catch (error) {
    if (!away) throw error;
  } finally {
    stop();
  }
  playAgainAlone(state, me);
}

function writingFirst(server: TableLink, book: TableBook): TableLink {
  async function send(command: Command) {
    if (book.write(command)) return;
    const { written } = book;
    const ask = () => server.send(command, { quietly: true });
    // With no stored log to write in, the entry goes straight to the connection's queue.
    if (!written) return void (await ask());
    const inTurn = () => allSent(book).then(ask);
    await (command.type === "start" ? playAgain(inTurn, written.state, server.me) : inTurn());
  }
  return {
    ...server,
    send(command, how) {
      const sent = send(command);
      if (!how?.quietly) sent.catch(showRefusal);
      return sent;
    },
    async advise(step) {
      await allSent(book);
      return server.advise(step);
    },
    recall: async () => book.tale() ?? { ...(await server.recall()), seq: book.seq },
    onUpdate: book.updates.listen,
  };
}

/** The table with this device's entries in it, and a link that writes them down before it sends. */
export function useTableBook(server: TableLink, latest: FarkleState) {
  const view = useView();
  const kept = useKept(keptTables)[server.room];
  const book = useMemo(() => new TableBook(session, server.room), [server.room]);
  const link = useMemo(() => writingFirst(server, book), [server, book]);
  useEffect(() => book.open(), [book]);
  return { book, link, kept, view, state: book.written?.state ?? latest };
}
