import { useState, type FormEvent } from "react";
import { send } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { t } from "@/kit/i18n";
import type { Command } from "@/kit/net/link";
import { Button, Dialog, Field, NAME_LENGTH, useTapGuard } from "@/kit/ui";
import { BotChoice } from "@/features/bots/BotChoice";

interface NewcomersProps {
  isHost: boolean;
  seats: number;
  /** A game is under way, and the newcomer joins it from 0. */
  late?: true;
}

/** Fills a free seat with a bot, which only the host may, or with someone at this device. */
export function Newcomers({ isHost, seats, late }: NewcomersProps) {
  const [adding, setAdding] = useState<"bot" | "seat">();
  const [name, setName] = useState("");
  const { attempt, failure, fail } = useAttempt();
  const words = t.app.lobby;

  function close() {
    setAdding(undefined);
    setName("");
    fail(undefined);
  }
  const add = (command: Command) => attempt(() => send(command).then(close));
  function addSeat(event: FormEvent) {
    event.preventDefault();
    void add({ type: "add_seat", name: name.trim() || t.app.door.player(seats + 1), late });
  }

  return (
    <div className="button-row" {...useTapGuard(seats)}>
      {isHost && !late && (
        <Button icon="bot" onClick={() => setAdding("bot")}>
          {words.addBot}
        </Button>
      )}
      <Button icon="chair" onClick={() => setAdding("seat")}>
        {words.addSeat}
      </Button>
      <Dialog open={adding === "bot"} title={words.addBot} onClose={close}>
        <BotChoice onChoose={(level) => add({ type: "add_bot", level })} />
        <FailureNote failure={failure} />
      </Dialog>
      <Dialog open={adding === "seat"} title={words.addSeat} onClose={close}>
        <form className="stack" onSubmit={addSeat}>
          <p>{words.addSeatAbout}</p>
          <Field label={words.seatName} most={NAME_LENGTH} value={name} onValue={setName} />
          <FailureNote failure={failure} />
          <Button type="submit" variant="brass">
            {late ? t.app.people.chairNow : t.app.people.chair}
          </Button>
        </form>
      </Dialog>
    </div>
  );
}
