import { beforeThrowing } from "../../turn/prompt";
import { t } from "@/kit/i18n";
import type { Move } from "@/kit/tabletop/controls/Controls";
import { Button } from "@/kit/ui";
import { bookWords } from "../words";
import { EraseKey, MoveKey } from "./Key";
import type { PadPage, Scoring } from "./page";
import { withKey } from "./typing";

/** Every score ends in 00 or 50, so up to 9950 takes three keys at most, and then Bank. */
const ROWS = ["1 2 3 erase", "4 5 6 00", "7 8 9 50"];

/** A whole turn, as its points or as a farkle. */
export function totalPage({ state, seat, turn, draft, edit, write, guard }: Scoring): PadPage {
  const words = bookWords().pad;
  const points = Number(draft.digits);
  const score = (points: number, summary: string) =>
    write && (() => write({ type: "score", step: state.step, seat: seat.id, points }, summary));
  const type = (key: string) => () => edit(({ digits }) => ({ digits: withKey(digits, key) }));
  const erase = () => edit(({ digits }) => ({ digits: digits.slice(0, -1) }));
  const farkle: Move = { key: "F", label: words.farkle, make: score(0, words.farkle) };
  const bank: Move = {
    key: "Enter",
    label: points ? t.game.moves.bankPoints(points) : t.game.moves.bank,
    make: points ? score(points, `${points}. ${words.makes(seat.score + points)}`) : undefined,
  };
  const digit = (key: string) => (
    <Button key={key} className="pad-digit" onClick={type(key)}>
      {key}
    </Button>
  );
  return {
    name: "total",
    hint: points
      ? words.makes(seat.score + points)
      : (beforeThrowing(seat, turn.rules) ?? words.total),
    spoken: [draft.digits ? words.typed(draft.digits) : words.totalKeys],
    display: (
      <span className="pad-display" aria-hidden="true">
        {draft.digits}
      </span>
    ),
    keys: (
      <>
        {ROWS.flatMap((row) => row.split(" ")).map((key) =>
          key === "erase" ? <EraseKey key={key} onClick={erase} /> : digit(key),
        )}
        <MoveKey move={farkle} variant="wax" {...guard} />
        {digit("0")}
        <MoveKey move={bank} variant="brass" className="pad-wide" />
      </>
    ),
    onKey(key) {
      if (/^\d$/.test(key)) return type(key);
      // A typed 0 and Enter is how many would write a farkle.
      const enter = draft.digits === "0" ? farkle.make : bank.make;
      return { backspace: erase, f: farkle.make, enter, b: bank.make }[key];
    },
  };
}
