import { useState } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { useRoute } from "@/kit/navigation/router";
import { useLatest } from "@/kit/net/useRead";
import { DiceRow } from "@/kit/scene";
import { explain } from "@/kit/server/refusals";
import { Button, Parchment } from "@/kit/ui";
import type { MyGame } from "@/protocol";
import { Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { useMe } from "@/features/player/me";
import { LATEST_GAMES, MOST_LISTED, useMyGames } from "@/features/player/myGames";
import { profileWords } from "@/features/player/words";
import { Drills, drillsIn } from "./Drills";
import { PastGame } from "./PastGame";
import { Trend } from "./Trend";
import "./games.css";

export default function GamesPage() {
  // The drills have an address of their own, so that Back returns to the list.
  useRoute();
  const words = reviewWords().games;
  const [count, setCount] = useState(LATEST_GAMES);
  const { answer, failure, refresh } = useLatest(useMyGames(useMe(), count));
  const trouble = Boolean(failure) && (
    <p role="alert" className="field-error">
      {explain(failure)}
    </p>
  );
  if (!answer)
    return (
      <Study title={words.title}>
        <Parchment nailed className="centred">
          {trouble || <p role="status">{profileWords().loading}</p>}
        </Parchment>
      </Study>
    );

  const { games, played } = answer;
  if (!games.length) return <NoGames />;
  if (new URLSearchParams(location.search).has("drills") && drillsIn(games).length)
    return <Drills games={games} onAnswered={refresh} />;
  const waiting = games.filter(({ grading }) => grading).length;
  return (
    <Study title={words.title}>
      <div className="games">
        <div className="games-side">
          <Trend games={games} />
          <DrillsNote games={games} grading={waiting > 0} />
        </div>
        <Parchment title={words.ledger} className="stack">
          {waiting > 0 && <p role="status">{words.grading(waiting)}</p>}
          <ol className="plain-list">
            {games.map((past) => (
              <PastGame key={past.game} past={past} />
            ))}
          </ol>
          {played > games.length && games.length < MOST_LISTED && (
            <Button onClick={() => setCount(MOST_LISTED)}>{profileWords().record.older}</Button>
          )}
          {trouble}
          <p className="small-print centred">{profileWords().record.kept(MOST_LISTED)}</p>
        </Parchment>
      </div>
    </Study>
  );
}

function NoGames() {
  const words = reviewWords().games;
  return (
    <Study title={words.title}>
      <Parchment nailed title={words.none} className="stack centred">
        <p aria-hidden="true">
          <DiceRow dice={[2, 3, 4, 6, 6, 2]} />
        </p>
        <p>{words.noneWhy}</p>
        <div className="button-row">
          <PageLink to="" className="button button-brass">
            {words.play}
          </PageLink>
        </div>
      </Parchment>
    </Study>
  );
}

function DrillsNote({ games, grading }: { games: MyGame[]; grading: boolean }) {
  const words = reviewWords().drill;
  const drills = drillsIn(games);
  const open = drills.filter(({ solved }) => !solved).length;
  const noneOpen = grading ? words.looking : drills.length ? words.allSolved : words.none;
  return (
    <Parchment nailed title={words.title} className="stack centred">
      <p>{open ? words.open(open) : noneOpen}</p>
      {drills.length > 0 && (
        <PageLink to="games?drills" className={open ? "button button-wax button-big" : "button"}>
          {open ? words.start : words.again}
        </PageLink>
      )}
    </Parchment>
  );
}
