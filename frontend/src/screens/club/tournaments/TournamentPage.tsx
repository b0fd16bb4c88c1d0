import { useState } from "react";
import { ShareLink } from "@/features/clubs/ShareLink";
import { clubWords } from "@/features/clubs/words";
import { ClosedDoor } from "@/features/facade/ClosedDoor";
import { tournamentWords } from "@/features/tournaments/words";
import { t } from "@/kit/i18n";
import { LanguageSwitch } from "@/kit/i18n/language";
import { PageLink } from "@/kit/navigation/PageLink";
import { focusOnArrival, useTitle } from "@/kit/navigation/useTitle";
import type { TournamentTable } from "@/protocol";
import { Dialog, Icon, IconButton, Name, Parchment } from "@/kit/ui";
import { Waiting } from "@/kit/ui/Waiting";
import { useClub } from "../club";
import { PickName } from "../members/PickName";
import { TournamentPowers } from "./keeping/TournamentPowers";
import { TableTools } from "./keeping/TableTools";
import { Podium } from "./Podium";
import { Projector } from "./projector/Projector";
import { Ranking } from "./Ranking";
import { RoundClock } from "./RoundClock";
import { TableCard } from "./TableCard";
import { presentRound, presentTables, roundName, stageOf, useTournament } from "./tournament";
import type { TournamentProps } from "./tournament";
import { YourSeat } from "./YourSeat";
import "./tournaments.css";

/** /c/{club}/t/{tournament}, and the same with /tv. */
export function TournamentPage({ id, tv }: { id: string; tv: boolean }) {
  const { link, view } = useClub();
  const tournament = useTournament(id);
  if (!view.tournaments?.some((line) => line.id === id))
    return (
      <ClosedDoor title={t.app.door.noPage} why={t.app.door.noPageWhy}>
        <PageLink to={`c/${link}`} className="button">
          {t.clubWays.back}
        </PageLink>
      </ClosedDoor>
    );
  if (!tournament) return <Waiting />;
  return tv ? <Projector tournament={tournament} /> : <Night tournament={tournament} />;
}

function Night({ tournament }: TournamentProps) {
  const { link, you } = useClub();
  const [sharing, setSharing] = useState(false);
  const { id, name, phase, round, earlier, tables } = tournament;
  const words = tournamentWords();
  const share = clubWords().share.title;
  const played = phase === "playing" ? earlier : round ? [...earlier, tables] : [];
  useTitle(name);
  return (
    <main className="club">
      <header className="club-bar">
        <PageLink
          to={`c/${link}`}
          className="button button-round"
          aria-label={t.clubWays.back}
          title={t.clubWays.back}
        >
          <Icon name="back" />
        </PageLink>
        <div className="board club-sign">
          <h1 tabIndex={-1} ref={focusOnArrival}>
            <Name>{name}</Name>
          </h1>
          <p>{stageOf(tournament)}</p>
        </div>
        <IconButton icon="share" label={share} onClick={() => setSharing(true)} />
      </header>
      <div className="club-tonight">
        {phase === "playing" && <RoundClock key={round} tournament={tournament} />}
        {phase === "finished" && <Podium tournament={tournament} />}
        {you ? (
          <Parchment nailed title={<Name>{you.name}</Name>}>
            <YourSeat tournament={tournament} />
          </Parchment>
        ) : (
          phase !== "finished" && <PickName />
        )}
        {you?.keeper && <TournamentPowers tournament={tournament} />}
      </div>
      <div className="club-tonight">
        {phase !== "finished" && (
          <Parchment title={stageOf(tournament)}>
            {presentTables(tournament).length === 0 && <p className="centred">{words.nobodyYet}</p>}
            <Round
              tournament={tournament}
              number={presentRound(tournament)}
              tables={presentTables(tournament)}
            />
          </Parchment>
        )}
        {round > 0 && (
          <Parchment title={words.standings.title} className="stack">
            <Ranking tournament={tournament} />
            {played.map((each, at) => (
              <details key={at} className="fold">
                <summary>{roundName(tournament, at + 1)}</summary>
                <Round tournament={tournament} number={at + 1} tables={each} />
              </details>
            ))}
          </Parchment>
        )}
      </div>
      <footer className="club-foot">
        <LanguageSwitch />
      </footer>
      <Dialog open={sharing} title={share} onClose={() => setSharing(false)}>
        <ShareLink link={`${link}/t/${id}`} />
      </Dialog>
    </main>
  );
}

function Round({
  tournament,
  number,
  tables,
}: TournamentProps & { number: number; tables: TournamentTable[] }) {
  return (
    <ol className="plain-list table-cards">
      {tables.map((table) => (
        <TableCard key={table.number} {...{ tournament, table }}>
          {number <= tournament.round && <TableTools {...{ tournament, table }} round={number} />}
        </TableCard>
      ))}
    </ol>
  );
}
