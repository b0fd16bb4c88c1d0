import { useState } from "react";
import { dateOf } from "@/kit/i18n/format";
import type { RatingChart as Ratings } from "@/protocol";
import { Crest, crestColour } from "@/kit/scene";
import { useClub } from "../club";
import { crestOf, MemberName } from "../members/MemberName";
import { useClubRoute } from "../reading/useClubRoute";
import { clubWords } from "@/features/clubs/words";
import { FIRST_RATING, plot, type Line } from "./plot";
import "./chart.css";

/** For members of a big club who share a crest. */
const DASHES = [undefined, "7 4", "2 4"];

/** The leaders' ratings over time, or `only` one member's. A name in the legend picks its line out. */
export function RatingChart({ season, only }: { season: string; only?: string }) {
  const { view } = useClub();
  const [picked, setPicked] = useState<string>();
  const { answer } = useClubRoute<Ratings>(`chart?season=${season}&members=${only ?? ""}`);
  const drawn = plot((answer?.lines ?? []) as unknown as Line[]);
  if (!drawn) return null;
  const words = clubWords().standings;
  const Heading = only ? "h3" : "h2";
  const lines = drawn.lines.map((line, at, all) => {
    const crest = crestOf(line.member);
    const twins = all.slice(0, at).filter(({ member }) => crestOf(member) === crest).length;
    const name = view.members.find(({ id }) => id === line.member)?.name ?? "";
    const faded = all.some(({ member }) => member === picked) && picked !== line.member;
    return {
      ...line,
      crest,
      name,
      dashes: DASHES[twins % DASHES.length],
      opacity: faded ? 0.15 : 1,
    };
  });

  return (
    <figure className="rating-chart stack">
      <Heading className="ruled-heading">{words.chart}</Heading>
      <div className="rating-plot" aria-hidden="true">
        {drawn.ticks.map(({ rating, y }) => (
          <span
            key={rating}
            className="rating-tick"
            data-first={rating === FIRST_RATING || undefined}
            style={{ top: `${y}%` }}
          >
            <span>{rating}</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {lines.map(({ member, points, crest, dashes, opacity }) => (
            <polyline
              key={member}
              points={points.join(" ")}
              stroke={crestColour({ crest })}
              strokeDasharray={dashes}
              opacity={opacity}
            />
          ))}
        </svg>
        {lines.map(({ member, points, crest, opacity }) => {
          const [x, y] = points.at(-1)!;
          return (
            <span
              key={member}
              className="rating-end"
              style={{ left: `${x}%`, top: `${y}%`, opacity }}
            >
              <Crest crest={crest} />
            </span>
          );
        })}
      </div>
      <p className="rating-dates small-print">
        <span>{dateOf(drawn.from)}</span> <span>{dateOf(drawn.to)}</span>
      </p>
      {!only && (
        <ul className="plain-list rating-legend">
          {lines.map(({ member, name, rating }) => (
            <li key={member}>
              <button
                type="button"
                aria-pressed={member === picked}
                onClick={() => setPicked(member === picked ? undefined : member)}
              >
                <MemberName id={member} name={name} /> <small>{rating}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
