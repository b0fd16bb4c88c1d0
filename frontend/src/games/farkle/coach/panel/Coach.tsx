import { useState } from "react";
import { t } from "@/kit/i18n";
import { Refused, type TableLink } from "@/kit/net/link";
import { useAnswer, useLatest } from "@/kit/net/useRead";
import type { FarkleState } from "@/protocol";
import { seatToPlay } from "@/kit/net/state";
import { Icon } from "@/kit/ui";
import { contenders } from "../contenders";
import { figureOf, isAlone, labelsOf } from "../moves/figures";
import { Hints } from "./Hints";
import { WinBar, type Chance } from "./WinBar";
import "./coach.css";

const PATIENCE_MS = 4000;

export interface CoachProps {
  link: TableLink;
  /** Whose seats get hints: nobody's on a big screen. */
  me: string;
  shown: FarkleState;
  /** Places in the throw. */
  lifted: readonly number[];
  /** The dice are moving, and `shown` is no position to ask about. */
  busy: boolean;
}

/** Hints for the player to move; for everyone else, who is winning. */
export default function Coach({ link, me, shown, lifted, busy }: CoachProps) {
  const words = t.advice.coach;
  // Someone may sit down or leave without the step changing.
  const question = [
    "advice",
    link.room,
    shown.game,
    shown.step,
    contenders(shown).map(({ id }) => id),
  ];
  async function ask() {
    const { advice, position, seats } = await link.advise(shown.step);
    return { ...advice, position: position!, seats: seats! };
  }
  const read = useAnswer(busy ? undefined : question, ask, { patienceMs: PATIENCE_MS });
  const advice = read.answer;

  // The bar holds still between answers.
  const [rated, setRated] = useState({ advice, chances: [] as Chance[] });
  if (advice && advice !== rated.advice) {
    const chances = shown.players
      .filter(({ id }) => advice.seats.includes(id))
      .map((seat) => ({ seat, chance: advice.chances[advice.seats.indexOf(seat.id)]! }));
    setRated({ advice, chances });
  }

  const coached = shown.hints && contenders(shown).some((seat) => seat.owner === me);
  const hinting = Boolean(coached && seatToPlay(shown, me));
  const hints = hinting && advice && Boolean(advice.moves?.length) && (
    <Hints position={advice.position} advice={advice} lifted={lifted} />
  );
  const choosing = hinting && (busy || shown.turn.dice.length > 0 || shown.turn.offer);
  // "Stale" only means that the dice on the screen are a move behind the server's.
  const { failure } = useLatest(read);
  const silent = Boolean(failure) && !(failure instanceof Refused && failure.code === "stale");
  if (failure instanceof Refused && failure.code === "cannot_advise") {
    return coached && <p className="parchment coach coach-idle">{t.app.refusal.cannot_advise}</p>;
  }
  const title = choosing
    ? words.title
    : rated.advice
      ? labelsOf(rated.advice).title
      : t.advice.chance;
  return (
    <section className="parchment coach" aria-label={title} data-hinting={coached || undefined}>
      <h2 className="coach-title" data-tucked={hints ? "" : undefined}>
        <Icon name={choosing ? "hint" : "chart"} />
        <span>{title}</span>
        {rated.advice?.exact === false && <small className="estimate">{t.advice.estimate}</small>}
      </h2>
      <div aria-live="polite">{hints}</div>
      {!hints &&
        (choosing || silent || !rated.advice ? (
          <p className="coach-idle">{silent ? words.silent : words.waiting}</p>
        ) : isAlone(rated.advice) ? (
          <p className="coach-idle">
            <b>{figureOf(rated.advice)}</b>
          </p>
        ) : (
          <WinBar chances={rated.chances} />
        ))}
    </section>
  );
}
