import {
  facesAt,
  Hints,
  keepsThese,
  MoveWords,
  placesOf,
  reasonFor,
  WinBar,
} from "@/games/farkle/study";
import { t } from "@/kit/i18n";
import { percent } from "@/kit/i18n/format";
import type { Advice, FarkleState, Position } from "@/protocol";
import { Parchment } from "@/kit/ui";
import { Estimate, howSure } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";

interface AnswerProps {
  position: Position;
  advice: Advice;
  table: FarkleState;
  lifted: number[];
}

export function Answer({ position, advice, table, lifted }: AnswerProps) {
  const words = reviewWords().practice;
  const chances = table.players.map((seat, place) => ({ seat, chance: advice.chances[place]! }));
  return (
    <section id="answer" className="parchment coach answer" aria-label={words.answer} tabIndex={-1}>
      <h2 className="coach-title">
        <span>{words.yourChance(percent(advice.win))}</span> <Estimate exact={advice.exact} />
      </h2>
      <div aria-live="polite">
        {advice.moves?.length ? (
          <Hints {...{ position, advice, lifted }} />
        ) : (
          <>
            <p className="centred">
              {advice.moves ? reasonFor(position, []) : t.advice.coach.firstThrow}
            </p>
            <WinBar chances={chances} />
          </>
        )}
      </div>
    </section>
  );
}

interface MovesProps extends Omit<AnswerProps, "table"> {
  onLift(places: number[]): void;
}

export function Moves({ position, advice, lifted, onLift }: MovesProps) {
  const dice = position.dice ?? [];
  const keep = { keep: facesAt(dice, lifted), places: lifted };
  const words = reviewWords().practice;
  return (
    <Parchment title={words.moves} className="stack">
      <table className="moves">
        <thead>
          <tr>
            <th scope="col">{words.move}</th>
            <th scope="col">{t.advice.coach.risk}</th>
            <th scope="col">{words.win}</th>
          </tr>
        </thead>
        <tbody>
          {advice.moves?.map((move, place) => (
            <tr
              key={place}
              data-lifted={(lifted.length > 0 && keepsThese(position, move, keep)) || undefined}
            >
              <th scope="row">
                <button onClick={() => onLift(move.places ?? placesOf(dice, move.keep))}>
                  <MoveWords move={move} position={position} />
                </button>
              </th>
              <td>{percent(move.farkle, 0)}</td>
              <td>
                <b>{percent(move.win)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small-print">{howSure(advice)}</p>
    </Parchment>
  );
}
