import { gameName } from "@/features/houseRules/houseRules";
import { listOf } from "@/kit/i18n/format";
import { PageLink } from "@/kit/navigation/PageLink";
import { Icon, isolate, Words } from "@/kit/ui";
import { keptGames, keptTables, useKept } from "../book/kept";
import type { Log } from "../rules/replay";
import { awayWords } from "../words";

const MOST_NAMED = 3;

function namesIn({ players }: Log): string {
  const names = players.map(({ name }) => isolate(name));
  return names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(", ")}…` : listOf(names);
}

/** At the door: the way back to every game of which the tavern, or its club, lacks something. */
export function Unsent() {
  const words = awayWords();
  const tables = Object.entries(useKept(keptTables))
    .filter(([, { unsent }]) => unsent.length)
    .map(([room, { log, unsent }]) => ({
      to: `r/${room}`,
      log,
      note: words.unsent(unsent.length),
    }));
  const games = Object.entries(useKept(keptGames))
    .filter(([, { receipt }]) => !receipt || receipt.club_refusal)
    .map(([id, { log, game, finished }]) => {
      const note = `${gameName(game)} · ${finished ? words.door.finished : words.door.playing}`;
      return { to: `pad/${id}`, log, note };
    });
  if (!tables.length && !games.length) return null;
  return (
    <nav className="stack" aria-label={words.onlyHere}>
      {[...tables, ...games].reverse().map(({ to, log, note }) => (
        <PageLink key={to} to={to} className="button button-brass">
          <Icon name="quill" />
          <span>
            <Words>{namesIn(log)}</Words>
            <br />
            <small>{note}</small>
          </span>
        </PageLink>
      ))}
    </nav>
  );
}
