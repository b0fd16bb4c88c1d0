import { language } from "@/kit/i18n";
import { diceWords } from "@/games/farkle/loadout";
import type { GameRecord, SeatState } from "@/protocol";
import { DieFace } from "@/kit/scene";
import { FACES } from "@/kit/net/state";
import { Name } from "@/kit/ui";
import { variables } from "@/kit/ui/variables";
import { weightsThrown } from "../check/loaded";
import { reviewWords } from "@/features/backRoom/words";
import { Folded } from "./Folded";
import "./faces.css";

/** Counted from the record itself, whose dice this page has checked. Typed dice are left out. */
function tally({ moves }: GameRecord, seat?: string): number[] {
  const dice = moves.flatMap((move) =>
    !move.typed && (!seat || move.seat === seat) ? (move.dice ?? []) : [],
  );
  return FACES.map((face) => dice.filter((die) => die === face).length);
}

/** How often each face falls on average, from the very dice that were thrown. */
function expectation(record: GameRecord): number[] {
  const dice = record.moves.flatMap((move) => (move.typed ? [] : weightsThrown(record, move)));
  const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
  return FACES.map((face) => sum(dice.map((weights) => weights[face - 1]! / sum(weights))));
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
            {FACES.map((face, place) => (
              <th key={face} scope="col">
                <span
                  className="faces-pile"
                  style={variables({
                    share: counts[place]! / most,
                    expected: expected[place]! / most,
                  })}
                />
                <DieFace face={face} />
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
