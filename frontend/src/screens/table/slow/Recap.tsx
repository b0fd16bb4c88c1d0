import { useEffect, useState } from "react";
import { slowWords } from "@/features/slow/words";
import { kindOf } from "@/games";
import { timeSince } from "@/kit/i18n/timeSince";
import { keepRecalling } from "@/kit/net/keepRecalling";
import type { TableProps } from "@/kit/net/link";
import { mySeats } from "@/kit/net/state";
import { isolate, Words } from "@/kit/ui";
import type { Tale } from "@/protocol";
import type { Line } from "../chat/talk";
import { isThrowOrKeepOf, missedBy } from "./missed";

/** For whoever returns: the turns since their own, and what was said. It goes as they move. */
export function Recap({ link, state, said }: TableProps & { said: Line[] }) {
  const [tale, setTale] = useState<Tale>();
  useEffect(() => keepRecalling(link, () => link.recall(), setTale), [link]);
  useEffect(
    () =>
      link.onUpdate(({ events, state }) => {
        const seats = mySeats(state, link.me).flatMap(({ id, house }) => (house ? [] : id));
        if (events.some((event) => isThrowOrKeepOf(seats, event))) setTale(undefined);
      }),
    [link],
  );
  if (!tale) return null;

  const seats = mySeats(state, link.me).map(({ id }) => id);
  const { since, events } = missedBy(seats, tale.moves);
  const turns = events.map(({ at, event }) => ({ at, text: kindOf(state).recap?.(event, state) }));
  const remarks = said
    .filter(({ at, seq, player }) => at > since && seq <= tale.seq && player !== link.me)
    .map(({ at, name, text }) => ({ at, text: slowWords().said(isolate(name), isolate(text)) }));
  const lines = [...turns, ...remarks].filter(({ text }) => text);
  if (!lines.length) return null;
  lines.sort((one, other) => (one.at ?? 0) - (other.at ?? 0));

  const title = since ? slowWords().sinceYourTurn : slowWords().soFar;
  return (
    <div className="slow-recap">
      <h2>{title}</h2>
      <ol className="plain-list" tabIndex={0} aria-label={title}>
        {lines.map(({ at, text }, place) => (
          <li key={place}>
            <span>
              <Words>{text!}</Words>
            </span>{" "}
            {at && <time dateTime={new Date(at).toISOString()}>{timeSince(at, link.now())}</time>}
          </li>
        ))}
      </ol>
    </div>
  );
}
