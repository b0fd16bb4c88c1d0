import { useState } from "react";
import { sendAndShowRefusal } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import type { State } from "@/protocol";
import { ownSeat, seatsOf } from "@/kit/net/state";
import { Button, useTapGuard } from "@/kit/ui";
import { Arrange } from "./Arrange";

/** What only the host does about the seats: put them in order, and give up their own. */
export function HostsSeats({ state }: { state: State }) {
  const [arranging, setArranging] = useState(false);
  const words = t.app.lobby;
  const seats = seatsOf(state);
  const own = ownSeat(state, state.host);
  return (
    <div className="button-row" {...useTapGuard(seats.length)}>
      {seats.length > 1 && (
        <Button icon="people" onClick={() => setArranging(true)}>
          {words.arrange.title}
        </Button>
      )}
      {own && (
        <Button
          variant="quiet"
          onClick={() => sendAndShowRefusal({ type: "remove", seat: own.id })}
        >
          {words.sitOut}
        </Button>
      )}
      {arranging && <Arrange state={state} onClose={() => setArranging(false)} />}
    </div>
  );
}
