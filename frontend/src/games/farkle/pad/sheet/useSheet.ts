import { useEffect, useState } from "react";
import { explain } from "@/kit/server/refusals";
import type { TableLink } from "@/kit/net/link";
import type { FarkleState, ScoreSheet } from "@/protocol";

/** The sheet, asked for again whenever a turn ends or a total changes. */
export function useSheet(link: TableLink, state: FarkleState) {
  const [answer, setAnswer] = useState<{ sheet?: ScoreSheet; failure?: string }>({});
  const between = !state.turn.dice.length && state.step;
  const written = [state.game, state.waiting_for, between, state.players.map((seat) => seat.score)];
  const version = written.join();
  useEffect(() => {
    let wanted = true;
    link.recall().then(
      ({ sheet = { columns: [], rounds: [] } }) => wanted && setAnswer({ sheet }),
      (error: unknown) => wanted && setAnswer(({ sheet }) => ({ sheet, failure: explain(error) })),
    );
    return () => void (wanted = false);
  }, [link, version]);
  return answer;
}
