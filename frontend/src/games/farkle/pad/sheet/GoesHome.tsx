import { useState } from "react";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import { explain } from "@/kit/server/refusals";
import { Button, isolate, useTapGuard, Words } from "@/kit/ui";
import type { FarkleState, SeatState } from "@/protocol";
import { useEntry } from "../useEntry";
import { awayWords } from "../words";

/** Removes a player whose seat the scorer runs. Unlike the table's menu, it needs no server. */
export function GoesHome({ link, state, seat }: TableProps<FarkleState> & { seat: SeatState }) {
  const [sure, setSure] = useState(false);
  const { write, asking, refusal } = useEntry(link, `${state.step} ${seat.id}`);
  const guard = useTapGuard(String(sure));
  const isLast = state.players.every(({ id, out }) => out || id === seat.id);
  if (seat.owner !== link.me || isLast) return null;
  const summary = awayWords().goesHome(isolate(seat.name));
  const remove = () =>
    write({ command: { type: "remove", seat: seat.id }, summary, onWritten: () => setSure(false) });
  return (
    <div className="stack goes-home" {...guard}>
      {sure && <p role="alert">{refusal ? explain(refusal) : awayWords().goesHomeSure}</p>}
      <Button variant={sure ? "wax" : "quiet"} onClick={sure ? remove : () => setSure(true)}>
        <Words>{sure ? t.app.people.remove(isolate(seat.name)) : summary}</Words>
      </Button>
      {asking}
    </div>
  );
}
