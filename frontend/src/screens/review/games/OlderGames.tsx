import { useState, type ReactNode } from "react";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import type { Me } from "@/protocol";
import type { PastGame } from "@/features/history/stored";
import { Button } from "@/kit/ui";
import { askAsMe } from "@/features/player/ask";
import { fromServer } from "@/features/player/sync/games";
import { inOurWords, profileWords } from "@/features/player/words";

const MOST_LISTED = 1000;

interface OlderGamesProps {
  me?: Me;
  shown: PastGame[];
  entry(past: PastGame): ReactNode;
}

/** The end of the ledger: the profile's games that this browser has no copy of. */
export function OlderGames({ me, shown, entry }: OlderGamesProps) {
  const words = profileWords().record;
  const [listed, setListed] = useState<PastGame[]>();
  const { attempt, failure } = useAttempt();

  async function fetchAll() {
    const all = await askAsMe<Me>("GET", `?games=${MOST_LISTED}`).catch(inOurWords);
    setListed(all.games.map(fromServer));
  }

  const older = listed?.filter(({ game }) => !shown.some((each) => each.game === game));
  return (
    <>
      {older && <ol className="plain-list">{older.map(entry)}</ol>}
      {!older && me && me.played > shown.length && (
        <Button onClick={() => attempt(fetchAll)}>{words.older}</Button>
      )}
      <FailureNote failure={failure} />
      <p className="small-print centred">{words.kept(MOST_LISTED)}</p>
    </>
  );
}
