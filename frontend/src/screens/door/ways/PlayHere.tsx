import { useState, type FormEvent } from "react";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { t } from "@/kit/i18n";
import { GameChoice } from "@/games/farkle";
import { seatLimit, type Game } from "@/features/houseRules/game";
import { DEFAULT_GAME } from "@/features/houseRules/houseRules";
import { Crest } from "@/kit/scene";
import { Button, Dialog, LimitedInput, NAME_LENGTH } from "@/kit/ui";
import { openTable } from "@/features/entering/enter";
import { usePassphrase } from "@/features/entering/Passphrase";
import "./playHere.css";

interface PlayHereProps {
  name: string;
  /** The rules that came with the link. */
  carried?: Game;
  onClose(): void;
}

/** A game for two to four who pass one device round. */
export function PlayHere({ name, carried, onClose }: PlayHereProps) {
  const { attempt, busy, failure, fail } = useAttempt();
  const { passphrase, field: passphraseField } = usePassphrase(failure);
  const [game, setGame] = useState(carried ?? DEFAULT_GAME);
  const [count, setCount] = useState(2);
  const [names, setNames] = useState([name, "", "", ""]);
  const words = t.app.door;
  const typed = names.slice(0, count);

  function play(event: FormEvent) {
    event.preventDefault();
    if (count > (seatLimit(game) ?? count))
      return fail({ code: "too_many_players", text: t.app.refusal.too_many_players });
    const [first = "", ...others] = typed.map(
      (each, seat) => each.trim() || words.player(seat + 1),
    );
    const company = others.map((name) => ({ type: "add_seat" as const, name }));
    void attempt(() => openTable({ name: first, passphrase, ...game }, company));
  }

  return (
    <Dialog title={words.device} onClose={onClose}>
      <form className="stack" onSubmit={play}>
        <fieldset>
          <legend>{words.howMany}</legend>
          <div className="button-row">
            {[2, 3, 4].map((players) => (
              <Button
                key={players}
                variant={players === count ? "brass" : "wood"}
                aria-pressed={players === count}
                onClick={() => setCount(players)}
              >
                {players}
              </Button>
            ))}
          </div>
        </fieldset>
        <fieldset>
          <legend>{words.namesOptional}</legend>
          <div className="seat-names">
            {typed.map((each, seat) => (
              <label key={seat}>
                <Crest crest={seat} />
                <LimitedInput
                  most={NAME_LENGTH}
                  dir="auto"
                  autoComplete="off"
                  aria-label={words.player(seat + 1)}
                  placeholder={words.player(seat + 1)}
                  value={each}
                  onChange={({ target }) =>
                    setNames(names.map((old, place) => (place === seat ? target.value : old)))
                  }
                />
              </label>
            ))}
          </div>
        </fieldset>
        <GameChoice game={game} onGame={setGame} />
        {passphraseField}
        <FailureNote failure={failure} />
        <Button big type="submit" variant="wax" icon="die" aria-disabled={busy}>
          {words.firstThrow}
        </Button>
      </form>
    </Dialog>
  );
}
