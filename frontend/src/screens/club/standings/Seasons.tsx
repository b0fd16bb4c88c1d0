import { useState } from "react";
import { dayInWords } from "@/kit/i18n/days";
import { FailureNote } from "@/kit/server/useAttempt";
import { listOf } from "@/kit/i18n/format";
import { Button, Field, Icon, Name } from "@/kit/ui";
import { championsOf, seasonName, useClub } from "../club";
import { MemberCard } from "../members/MemberCard";
import { matching } from "../members/names";
import { clubWords } from "@/features/clubs/words";
import { figuresOf, withPlaces, sortedBy, type Figure } from "./figures";
import { RatingChart } from "./RatingChart";
import { SeasonChoice, useStandings } from "./SeasonChoice";
import { StandingsTable } from "./StandingsTable";

const MOST_ROWS = 15;

/** The standings of one season or of all time, the chart, and the roll of champions. */
export function Seasons() {
  const { view } = useClub();
  const [season, setSeason] = useState("");
  const [figure, setFigure] = useState<Figure>("wins");
  const [typed, setTyped] = useState("");
  const [all, setAll] = useState(false);
  const [open, setOpen] = useState<string>();
  const { members = [], failure } = useStandings(season);
  const words = clubWords();
  const rows = matching(sortedBy(figure, withPlaces(members)), typed);
  const shown = rows.filter(({ id }, at) => all || at < MOST_ROWS || id === view.you);

  return (
    <>
      <div className="standings-choices">
        <SeasonChoice season={season} onChoose={setSeason} />
        {view.members.length > MOST_ROWS && (
          <Field label={words.names.find} value={typed} onValue={setTyped} />
        )}
      </div>
      <FailureNote failure={failure} />
      <StandingsTable
        rows={shown}
        figures={figuresOf(members)}
        sorted={figure}
        onSort={setFigure}
        onOpen={setOpen}
      />
      {shown.length < rows.length && (
        <Button variant="quiet" onClick={() => setAll(true)}>
          {words.names.showAll(rows.length)}
        </Button>
      )}
      <p role="status" className="small-print centred">
        {view.recounting
          ? words.standings.recounting
          : members.some(({ games }) => games)
            ? words.standings.tapName
            : words.standings.empty}
      </p>
      <RatingChart season={season} />
      <Champions />
      <details className="fold small-print">
        <summary>{words.standings.how}</summary>
        <p>{words.standings.howCounted}</p>
      </details>
      {open && <MemberCard id={open} season={season} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function Champions() {
  const crowned = useClub().view.seasons.filter((season) => championsOf(season).length > 0);
  if (crowned.length === 0) return null;
  return (
    <>
      <h2 className="ruled-heading">{clubWords().season.champions}</h2>
      <ul className="plain-list champions">
        {crowned.reverse().map((season) => (
          <li key={season.number}>
            <Icon name="crown" />
            <strong>
              <Name>{listOf(championsOf(season).map(({ name }) => name))}</Name>
            </strong>
            <span className="small-print">{`${seasonName(season)} · ${dayInWords(season.last_day!)}`}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
