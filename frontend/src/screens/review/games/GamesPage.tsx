import { useState } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { useLatest } from "@/kit/net/useRead";
import { DiceRow } from "@/kit/scene";
import { explain } from "@/kit/server/refusals";
import { Button, ErrorNote, Parchment } from "@/kit/ui";
import type { MyGame } from "@/protocol";
import { Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { progressIn } from "@/features/history/progress";
import { useMe } from "@/features/player/me";
import { LATEST_GAMES, MOST_LISTED, useMyGames } from "@/features/player/myGames";
import { profileWords } from "@/features/player/words";
import { mistakesIn } from "../puzzles/run";
import { PastGame } from "./PastGame";
import { Trend } from "./Trend";
import "./games.css";

export default function GamesPage() {
  const words = reviewWords().games;
  const [count, setCount] = useState(LATEST_GAMES);
  const { answer, failure } = useLatest(useMyGames(useMe(), count));
  const trouble = Boolean(failure) && <ErrorNote>{explain(failure)}</ErrorNote>;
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
  const waiting = games.filter(({ grading }) => grading).length;
  // Turns that were typed whole are never graded, so a scorer's two boards would stay empty.
  const isCoached =
    waiting > 0 || progressIn(games).graded.length > 0 || mistakesIn(games).length > 0;
  return (
    <Study title={words.title}>
      <div className={isCoached ? "study-columns games" : undefined}>
        {isCoached && (
          <div className="study-column">
            <Trend games={games} />
            <PuzzlesNote games={games} grading={waiting > 0} />
          </div>
        )}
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
          <PageLink to="puzzles" className="button">
            {reviewWords().puzzles.start}
          </PageLink>
        </div>
      </Parchment>
    </Study>
  );
}

function PuzzlesNote({ games, grading }: { games: MyGame[]; grading: boolean }) {
  const words = reviewWords().puzzles;
  const mistakes = mistakesIn(games);
  const open = mistakes.filter(({ solved }) => !solved).length;
  const noneOpen = grading ? words.looking : mistakes.length ? words.allSolved : words.none;
  return (
    <Parchment nailed title={words.title} className="stack centred">
      <p>{open ? words.open(open) : noneOpen}</p>
      <PageLink to="puzzles" className={open ? "button button-wax button-big" : "button"}>
        {words.start}
      </PageLink>
    </Parchment>
  );
}
