import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import { t } from "@/kit/i18n";
import { readScore } from "@/kit/i18n/readScore";
import { Field, Tick } from "@/kit/ui";
import type { SeasonTally, Standing } from "@/protocol";
import { AmendDialog } from "../AmendDialog";
import { seasonName, useClub } from "../club";

const MOST = 1_000_000;
const FIELDS = ["games", "wins", "best_turn"] as const;

/** After a merge, a member may have several, which count in different seasons. */
export function talliesOf({ tally, tally_season, other_tallies = [] }: Standing): SeasonTally[] {
  return tally ? [{ tally, season: tally_season }, ...other_tallies] : [];
}

function draftOf(own?: SeasonTally) {
  return {
    games: String(own?.tally.games ?? ""),
    wins: String(own?.tally.wins ?? ""),
    best_turn: String(own?.tally.best_turn ?? ""),
    season: own?.season,
    allTimeOnly: Boolean(own?.tally.all_time_only),
  };
}

/** What a member had in the old paper book. */
export function Tally({ member, onClose }: { member: Standing; onClose(): void }) {
  const { view } = useClub();
  const tallies = talliesOf(member);
  const [draft, setDraft] = useState(() => draftOf(tallies[0]));
  const words = clubWords();
  const season = view.seasons.at((draft.season ?? 0) - 1)!;
  const read = (typed: string) => (typed.trim() ? readScore(typed) : 0);
  const wins = read(draft.wins) ?? 0;
  // Many a paper book has counted only the wins.
  const games = draft.games.trim() ? (read(draft.games) ?? 0) : wins;

  function fault() {
    for (const field of FIELDS) {
      const [number, label] = [read(draft[field]), words.figures[field]];
      if (number === undefined || number < 0) return `${label}: ${t.app.number.whole}`;
      if (number > MOST) return `${label}: ${t.app.number.atMost(MOST)}`;
    }
    return wins > games ? words.tally.moreWins : undefined;
  }
  return (
    <AmendDialog
      title={words.keep.tally}
      fault={fault()}
      command={{
        type: "set_tally",
        member: member.id,
        games,
        wins,
        best_turn: read(draft.best_turn),
        all_time_only: draft.allTimeOnly,
        season: draft.season,
      }}
      onClose={onClose}
    >
      <p>{words.tally.about(member.name)}</p>
      {tallies.length > 1 && (
        <select
          aria-label={words.season.label}
          onChange={({ target }) => setDraft(draftOf(tallies[target.selectedIndex]))}
        >
          {tallies.map(({ season = 0 }) => (
            <option key={season}>
              {season ? seasonName(view.seasons[season - 1]!) : words.season.allTime}
            </option>
          ))}
        </select>
      )}
      <div className="tally-fields">
        {FIELDS.map((field) => (
          <Field
            key={field}
            inputMode="numeric"
            label={words.figures[field]}
            value={draft[field]}
            onValue={(typed) => setDraft({ ...draft, [field]: typed })}
          />
        ))}
      </div>
      {tallies.length < 2 && (
        <Tick
          label={season.closed ? words.tally.inSeason(seasonName(season)) : words.tally.thisSeason}
          ticked={!draft.allTimeOnly}
          onTick={(counts) => setDraft({ ...draft, allTimeOnly: !counts })}
        />
      )}
    </AmendDialog>
  );
}
