import { useEffect } from "react";
import { useTitle } from "@/kit/navigation/useTitle";
import { stayAwake } from "@/kit/browser/wakeLock";
import { listOf } from "@/kit/i18n/format";
import type { PastGames, SeasonView } from "@/protocol";
import { Icon, Name, Parchment } from "@/kit/ui";
import { championsOf, seasonName, useClub } from "../club";
import { Result } from "../games/Result";
import { useClubRoute } from "../reading/useClubRoute";
import { figuresOf, withPlaces } from "../standings/figures";
import { RatingChart } from "../standings/RatingChart";
import { SeasonLine } from "../standings/SeasonLine";
import { StandingsTable } from "../standings/StandingsTable";
import { TablePlayers } from "../tonight/TablePlayers";
import { clubWords } from "@/features/clubs/words";
import { playedInWords } from "../games/playedInWords";
import { useStandings } from "../standings/SeasonChoice";
import { pageOf, usePageTurns } from "./pages";
import { WayIn } from "./WayIn";
import "./television.css";

const ROWS_A_PAGE = 12;
const ROWS_OF_A_CROWN = 2;
const ROWS_ABOVE_A_CHART = 6;
const TABLES_A_PAGE = 2;

/** The club on the wall. */
export function Television() {
  const { view } = useClub();
  const turns = usePageTurns();
  const latest = useClubRoute<PastGames>("games").answer?.games.filter((game) => !game.void) ?? [];
  const words = clubWords();
  useTitle(view.name);
  useEffect(() => stayAwake(), []);

  // Until the new season has a game, the one that has just closed stays on the wall.
  const closed = view.members.some(({ games }) => games > 0) ? undefined : view.seasons.at(-2);
  const season = String(closed?.number ?? "");
  const everyone = withPlaces(useStandings(season).members ?? []);
  const played = everyone.filter(({ games }) => games > 0);
  const rows = played.length > 0 && everyone.length > ROWS_A_PAGE ? played : everyone;
  const taken = closed ? ROWS_OF_A_CROWN : 0;
  const tables = view.at_tables.filter(({ deserted }) => !deserted);
  return (
    <main className="club-tv">
      <header className="board club-sign">
        <h1>
          <Name>{view.name}</Name>
        </h1>
        <SeasonLine />
      </header>
      <Parchment className="club-tv-standings">
        {closed && <Crowned season={closed} />}
        <StandingsTable
          rows={pageOf(rows, ROWS_A_PAGE - taken, turns)}
          figures={figuresOf(everyone)}
        />
        {rows.length + taken <= ROWS_ABOVE_A_CHART && <RatingChart season={season} />}
      </Parchment>
      <div className="club-tv-side">
        {pageOf(tables, TABLES_A_PAGE, turns).map((table) => (
          <Parchment key={table.room} nailed title={words.tonight.tables}>
            <TablePlayers table={table} />
          </Parchment>
        ))}
        <Parchment nailed title={words.tv.latest} className="club-tv-latest">
          {latest.length === 0 && <p className="small-print">{words.games.none}</p>}
          <ol className="plain-list club-games">
            {latest.map((game) => (
              <li key={game.game}>
                <p className="small-print">{playedInWords(game)}</p>
                <Result game={game} />
              </li>
            ))}
          </ol>
        </Parchment>
        <WayIn />
      </div>
    </main>
  );
}

function Crowned({ season }: { season: SeasonView }) {
  const names = listOf(championsOf(season).map(({ name }) => name));
  return (
    <h2 className="club-tv-crowned">
      {names && (
        <strong>
          <Icon name="crown" />
          <Name>{names}</Name>
        </strong>
      )}
      <span className="small-print">{clubWords().tv.finalTable(seasonName(season))}</span>
    </h2>
  );
}
