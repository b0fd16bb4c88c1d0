import { useEffect, useState } from "react";
import { t } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import type { FarkleState, ToldMove } from "@/protocol";
import { mySeats } from "@/kit/net/state";
import { houseWork } from "./houseWork";

/** What the house did for this player, after a timeout or while they were away, until they `forget`. */
export function useHouseNote(link: TableLink, state: FarkleState, me: string, log: ToldMove[]) {
  const [timedOut, setTimedOut] = useState(false);
  const [forgotten, setForgotten] = useState<ToldMove[]>();
  useEffect(
    () =>
      link.onUpdate(({ events, state }) => {
        const mine = mySeats(state, me).map(({ id }) => id);
        for (const event of events) {
          if (event.type === "started") setForgotten(log);
          if (event.type === "started" || event.type === "won") setTimedOut(false);
          if (!("player" in event && mine.includes(event.player))) continue;
          if (event.type === "timed_out") setTimedOut(true);
          if (event.type === "took_back") setTimedOut(false);
        }
      }),
    [link, me, log],
  );

  const words = t.game.notices;
  const mine = mySeats(state, me);
  const { moves, banked } = houseWork(
    log === forgotten ? [] : log,
    mine.map(({ id }) => id),
  );
  let note = moves ? words.houseMoved(moves, banked) : "";
  if (timedOut) note = mine.some((seat) => seat.house) ? words.timedOutTwice : words.timedOut;
  return {
    note,
    forget() {
      setTimedOut(false);
      setForgotten(log);
    },
  };
}
