import { useState } from "react";
import { send } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { useRules } from "@/features/houseRules/useRules";
import { t } from "@/kit/i18n";
import type { SeatState, State } from "@/protocol";
import { Crest } from "@/kit/scene";
import { seatsOf } from "@/kit/net/state";
import { Button, Dialog, Name } from "@/kit/ui";
import { gameOf } from "@/features/houseRules/houseRules";
import "./arrange.css";

/** The host taps the names in the order that people sit: one tap each, and nothing to drag. */
export function Arrange({ state, onClose }: { state: State; onClose(): void }) {
  const [tapped, setTapped] = useState<string[]>([]);
  const { attempt, busy, failure } = useAttempt();
  const game = gameOf(state);
  const rules = useRules(game.preset, game.rules);
  const words = t.app.lobby.arrange;
  const seats = seatsOf(state);
  // People may come and go while the host taps.
  const placed = tapped.flatMap((id) => seats.find((seat) => seat.id === id) ?? []);
  const order = [...placed, ...seats.filter((seat) => !placed.includes(seat))];

  const toggle = ({ id }: SeatState) =>
    setTapped(tapped.includes(id) ? tapped.filter((other) => other !== id) : [...tapped, id]);

  async function save() {
    // Otherwise the opening die would seat everyone anew.
    if (rules?.opening_die !== false && rules?.seating !== "as_seated") {
      const asSeated = { ...game.rules, seating: "as_seated" };
      await send({ type: "configure", preset: state.preset, rules: asSeated });
    }
    await send({ type: "arrange", seats: order.map(({ id }) => id) });
    onClose();
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <div className="stack">
        <p className="small-print">{words.how}</p>
        <div className="arrange">
          {seats.map((seat) => {
            const place = placed.indexOf(seat) + 1;
            return (
              <Button key={seat.id} aria-pressed={place > 0} onClick={() => toggle(seat)}>
                <span className="arrange-place">{place || <Crest {...seat} />}</span>{" "}
                <Name>{seat.name}</Name>
              </Button>
            );
          })}
        </div>
        <p role="status" className="small-print">
          {words.order(order.map(({ name }) => name))}
        </p>
        <FailureNote failure={failure} />
        <Button variant="brass" aria-disabled={busy} onClick={() => attempt(save)}>
          {words.save}
        </Button>
      </div>
    </Dialog>
  );
}
