import { useEffect, useMemo } from "react";
import { Refused, type Command, type TableLink } from "@/kit/net/link";
import { session, showRefusal, useView } from "@/kit/server/connection";
import type { FarkleState } from "@/protocol";
import { playAgainAlone } from "../alone/games";
import { awayWords } from "../words";
import { isAway } from "./courier";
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

function writingFirst(server: TableLink, book: TableBook): TableLink {
  async function send(command: Command) {
    if (book.write(command)) return;
    const { written } = book;
    if (command.type === "start" && written && isAway(session.view.get()))
      return playAgainAlone(written.state, server.me);
    // With no log to write in, an entry waits in the connection's own line.
    if (written) await allSent(book);
    await server.send(command, { quietly: true });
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
