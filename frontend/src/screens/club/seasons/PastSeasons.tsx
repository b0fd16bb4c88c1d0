import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import { dayInWords } from "@/kit/i18n/days";
import { deviceTimeZone, listOf } from "@/kit/i18n/format";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Dialog, Name } from "@/kit/ui";
import type { SeasonView } from "@/protocol";
import { AmendDialog } from "../AmendDialog";
import { championsOf, seasonName, useClub } from "../club";
import "../games/games.css";
import { EditSeason } from "./EditSeason";

/** Where a keeper adds, changes and removes past seasons. */
export function PastSeasons({ onClose }: { onClose(): void }) {
  const { view } = useClub();
  const [editing, setEditing] = useState<{ season?: SeasonView }>();
  const [removing, setRemoving] = useState<SeasonView>();
  const words = clubWords().seasons;
  const title = clubWords().settings.pastSeasons;
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        <p>{words.about}</p>
        <ol className="plain-list club-games">
          {view.seasons
            .slice(0, -1)
            .reverse()
            .map((season) => (
              <li key={season.number}>
                <strong>
                  <Name>{seasonName(season)}</Name>
                </strong>
                <p className="small-print">{caption(season)}</p>
                <div className="game-tools">
                  <Button variant="quiet" onClick={() => setEditing({ season })}>
                    {words.edit}
                  </Button>
                  <Button variant="quiet" onClick={() => setRemoving(season)}>
                    {words.remove}
                  </Button>
                </div>
              </li>
            ))}
        </ol>
        <Button icon="plus" onClick={() => setEditing({})}>
          {words.add}
        </Button>
        <TimeZone />
      </div>
      {editing && <EditSeason season={editing.season} onClose={() => setEditing(undefined)} />}
      {removing && (
        <AmendDialog
          title={seasonName(removing)}
          action={words.remove}
          command={{ type: "remove_season", season: removing.number }}
          onClose={() => setRemoving(undefined)}
        >
          <p>{words.removeAbout}</p>
        </AmendDialog>
      )}
    </Dialog>
  );
}

function caption(season: SeasonView): string {
  const words = clubWords();
  const names = listOf(championsOf(season).map(({ name }) => name));
  const parts = [words.seasons.until(dayInWords(season.last_day!))];
  return [...parts, ...(names ? [words.season.reigning(names)] : [])].join(" · ");
}

/** Offered only where the club's midnight may not be this keeper's. */
function TimeZone() {
  const { view, act } = useClub();
  const { attempt, failure } = useAttempt();
  const zone = deviceTimeZone();
  if (!zone || zone === view.time_zone) return null;
  const adopt = () => attempt(() => act({ type: "configure_club", time_zone: zone }));
  return (
    <>
      <Button variant="quiet" onClick={adopt}>
        {clubWords().seasons.useTimeZone(zone)}
      </Button>
      <FailureNote failure={failure} />
    </>
  );
}
