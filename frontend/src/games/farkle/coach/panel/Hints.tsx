import { facesAt } from "../../turn/keep";
import { t } from "@/kit/i18n";
import { percent } from "@/kit/i18n/format";
import type { Advice, Position, RatedMove } from "@/protocol";
import { DiceRow } from "@/kit/scene";
import { charmWords } from "../../charms/words";
import { figureOf, labelsOf } from "../moves/figures";
import { facesInWords } from "@/kit/scene/emblems/faces";
import { MoveWords } from "../moves/MoveWords";
import { keepsThese, kindsKept } from "../moves/places";
import { reasonFor } from "../moves/reason";
import "./coach.css";

interface HintsProps {
  position: Position;
  advice: Advice;
  /** Places in the throw. Until they make a legal keep, the figures are the best keep's. */
  lifted: readonly number[];
}

function Figure({ label, value, best }: { label: string; value?: string; best?: boolean }) {
  return (
    <div data-best={best || undefined}>
      <dt>{label}</dt>
      <dd>
        {value === undefined ? (
          <>
            <span aria-hidden="true">–</span>
            <span className="sr-only">{t.advice.coach.noFigure}</span>
          </>
        ) : (
          <span>{value}</span>
        )}
      </dd>
    </div>
  );
}

/** What the player to move stands to win and lose, and what the coach would do. */
export function Hints({ position, advice, lifted }: HintsProps) {
  const words = t.advice.coach;
  const rated = advice.moves ?? [];
  const [best] = rated;
  if (!best) return null;
  // The figures weigh Bank against Roll. Where a charm is better than both, the words say so.
  const moves = rated.filter(({ then }) => then === "roll" || then === "bank");
  const inHand = { keep: facesAt(position.dice ?? [], lifted), places: lifted };
  const own = moves.some((move) => keepsThese(position, move, inHand));
  const weighed = own ? inHand : (moves[0] ?? best);
  const choices = moves.filter((move) => keepsThese(position, move, weighed));
  const roll = choices.find((move) => move.then === "roll" && !move.piggyback);
  const other = choices.find((move) => move.then === "bank" || move.piggyback);
  const labels = labelsOf(best);
  const risk = (best.piggyback ? best : roll)?.farkle;
  const figure = (label: string, move?: RatedMove) => (
    <Figure label={label} value={move && figureOf(move)} best={move === choices[0]} />
  );
  return (
    <>
      <p className="coach-best" data-points-at={best.places?.join(" ")}>
        <b>{words.best}</b>{" "}
        <span>
          <MoveWords move={best} position={position} />
        </span>
        . <span className="coach-why">{reasonFor(position, rated)}</span>
      </p>
      {moves.length > 0 && (
        <div>
          {weighed.keep.length > 0 && (
            <p className="coach-keep">
              <span className="sr-only">
                {own ? words.forLifted(facesInWords(inHand.keep)) : words.forBest}
              </span>
              <span aria-hidden="true">
                <DiceRow dice={weighed.keep} kinds={kindsKept(position, weighed)} size="0.85em" />
              </span>
            </p>
          )}
          <dl className="coach-figures">
            {figure(other?.piggyback ? words.ifTakeOver : labels.ifBank, other)}
            {figure(labels.ifRoll, roll)}
            <Figure label={words.risk} value={risk === undefined ? risk : percent(risk)} />
          </dl>
        </div>
      )}
      {position.charm_uses?.some(Boolean) && (
        <p className="small-print">{charmWords().coach.leavesOut}</p>
      )}
    </>
  );
}
