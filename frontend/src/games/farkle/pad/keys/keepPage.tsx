import { scoringPlaces } from "../../turn/keep";
import { movesFor } from "../../turn/moves";
import { caution, describe, keysToPress } from "../../turn/prompt";
import { t } from "@/kit/i18n";
import type { Command } from "@/kit/net/link";
import { DieFace } from "@/kit/scene";
import { spokenMoves } from "@/kit/tabletop/controls/Controls";
import { Button, Icon } from "@/kit/ui";
import { bookWords } from "../words";
import { MoveKey } from "./Key";
import type { PadPage, Scoring } from "./page";

/** A typed throw: which of its dice are kept, and whether to bank or to type the next. */
export function keepPage({ state, seat, turn, edit, write }: Scoring): PadPage {
  const { verdict, rules, lifted, toggle, keep, atStake } = turn;
  const { dice } = state.turn;
  function choose(command: Command) {
    if (command.type !== "bank") return edit(() => ({ throwing: "on" }));
    write?.(command, `${atStake}. ${bookWords().pad.makes(seat.score + atStake)}`);
  }
  const { roll, bank } = movesFor(state, seat.id, verdict, turn.diceCount, write && choose);
  const scoring = scoringPlaces(state.turn);
  return {
    name: "keep",
    hint: describe(verdict, state, rules),
    warning: verdict.kind === "idle" || Boolean(caution(verdict, state, rules)),
    spoken: [
      keysToPress(state),
      keep.length ? t.game.spoken.keeping(keep.join(", ")) : "",
      ...spokenMoves([bank, roll]),
    ],
    keys: (
      <>
        <div className="pad-throw" role="group" aria-label={t.game.spoken.dice}>
          {dice.map((face, place) => (
            <Button
              key={place}
              variant="quiet"
              aria-label={t.game.spoken.die(place + 1, String(face), scoring.includes(place))}
              aria-pressed={lifted.includes(place)}
              data-scores={scoring.includes(place) || undefined}
              onClick={() => toggle(place)}
            >
              <DieFace face={face} />
              {lifted.includes(place) && <Icon name="check" />}
            </Button>
          ))}
        </div>
        <MoveKey move={bank} variant="brass" className="pad-wide" />
        <MoveKey move={roll} variant="wax" className="pad-wide" />
      </>
    ),
    onKey(key) {
      if (/^[1-6]$/.test(key)) return () => toggle(Number(key) - 1);
      return { a: turn.liftAll, b: bank.make, r: roll.make }[key];
    },
  };
}
