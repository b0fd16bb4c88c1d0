import { language } from "@/kit/i18n";
import { diceWords, type Sides } from "@/games/farkle/loadout";
import type { GameRecord, SeatState } from "@/protocol";
import { DiceRow } from "@/kit/scene";
import { JOKER } from "@/kit/scene/emblems/faces";
import { FACES } from "@/kit/net/state";
import { Name } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import { sidesThrown } from "../check/loaded";
import { reviewWords } from "@/features/backRoom/words";
import { Folded } from "./Folded";
import "./faces.css";

const facesIn = ({ jokers }: GameRecord) => (jokers ? [JOKER, ...FACES] : FACES);

/** Counted from the record itself, whose dice this page has checked. Typed dice are left out. */
function tally(record: GameRecord, seat?: string): number[] {
  const dice = record.moves.flatMap((move) =>
    !move.typed && (!seat || move.seat === seat) ? (move.dice ?? []) : [],
  );
  return facesIn(record).map((face) => dice.filter((die) => die === face).length);
}

/** How often each face falls on average, from the very dice that were thrown. */
function expectation(record: GameRecord): number[] {
  const dice = record.moves.flatMap((move) => (move.typed ? [] : sidesThrown(record, move)));
  const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
  const chance = (face: number, { weights, joker }: Sides) =>
    face === (joker ? 1 : JOKER) ? 0 : weights[(face || 1) - 1]! / sum(weights);
  return facesIn(record).map((face) => sum(dice.map((sides) => chance(face, sides))));
}

export function Faces({ record, seats }: { record: GameRecord; seats: SeatState[] }) {
  const words = reviewWords().report;
  const counts = tally(record);
  const total = counts.reduce((sum, count) => sum + count);
  if (!total) return null;
  const expected = expectation(record);
  const most = Math.max(...counts, ...expected);
  const each = (total / 6).toLocaleString(language, { maximumFractionDigits: 1 });
  return (
    <Folded title={words.faces}>
      <table className="faces">
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">{words.player}</span>
            </th>
            {facesIn(record).map((face, place) => (
              <th key={face} scope="col">
                <span
                  className="faces-pile"
                  style={variables({
                    share: counts[place]! / most,
                    expected: expected[place]! / most,
                  })}
                />
                <DiceRow dice={[face]} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[undefined, ...seats].map((seat) => (
            <tr key={seat?.id ?? ""}>
              <th scope="row">{seat ? <Name>{seat.name}</Name> : words.everyone}</th>
              {tally(record, seat?.id).map((count, place) => (
                <td key={place}>{count}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small-print">
        {record.weights ? diceWords().review.expected(total) : words.expected(total, each)}
      </p>
    </Folded>
  );
}
