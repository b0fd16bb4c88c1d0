import { clubWords } from "@/features/clubs/words";
import { seasonName, useClub } from "../club";
import { DayField } from "../DayField";

export interface Dated {
  day: string;
  /** Undefined if the day decides. */
  season?: number;
}

/** The day of a game and, if that may lie in a closed season, the season that it counts in. */
export function When({ when, onWhen }: { when: Dated; onWhen(when: Dated): void }) {
  const { seasons } = useClub().view;
  const words = clubWords().games;
  const mayBeClosed = seasons.some(({ last_day }) => last_day && when.day <= last_day);
  return (
    <>
      <DayField label={words.day} value={when.day} onValue={(day) => onWhen({ day })} />
      {mayBeClosed && (
        <label className="field">
          <span>{words.countsIn}</span>
          <select
            value={when.season ?? ""}
            onChange={({ target }) =>
              onWhen({ ...when, season: Number(target.value) || undefined })
            }
          >
            <option value="">{words.byItsDay}</option>
            {[...seasons].reverse().map((season) => (
              <option key={season.number} value={season.number}>
                {seasonName(season)}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
