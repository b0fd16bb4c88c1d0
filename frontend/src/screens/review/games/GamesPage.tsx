import { PageLink } from "@/kit/navigation/PageLink";
import { useRoute } from "@/kit/navigation/router";
import { explain } from "@/kit/server/refusals";
import { presetName } from "@/features/houseRules/game";
import { dateOf, listOf } from "@/kit/i18n/format";
import { useMe } from "@/features/player/me";
import { OlderGames } from "./OlderGames";
import type { Me } from "@/protocol";
import { rivalsIn } from "@/features/regulars/names";
import { DiceRow } from "@/kit/scene";
import { Button, Icon, isolate, Parchment, Words } from "@/kit/ui";
import { Accuracy } from "../grading/Accuracy";
import { pastGames, type PastGame } from "@/features/history/stored";
import { Estimate, Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { Drills, drillsIn } from "./Drills";
import { Trend } from "./Trend";
import { awaitsGrade, useGrading } from "./useGrading";
import "./games.css";

export default function GamesPage() {
  // The drills have an address of their own, so that Back returns to the list.
  useRoute();
  const me = useMe({ games: true });
  const drilling = new URLSearchParams(location.search).has("drills");
  return drilling && drillsIn(pastGames.all()).length ? <Drills /> : <Games me={me} />;
}

function Games({ me }: { me?: Me }) {
  const words = reviewWords().games;
  const { failure, retry } = useGrading(
    pastGames
      .all()
      .map(({ game }) => game)
      .join(),
  );
  const games = pastGames.all().filter(({ won }) => won !== undefined);
  const waiting = games.filter(awaitsGrade).length;
  if (!games.length) return <NoGames />;
  return (
    <Study title={words.title}>
      <div className="games">
        <div className="games-side">
          <Trend games={games} />
          <DrillsNote games={games} />
        </div>
        <Parchment title={words.ledger} className="stack">
          {waiting > 0 && <p role="status">{words.grading(waiting)}</p>}
          {waiting > 0 && Boolean(failure) && (
            <>
              <p role="alert" className="field-error">
                {explain(failure)}
              </p>
              <Button onClick={retry}>{reviewWords().retry}</Button>
            </>
          )}
          <ol className="plain-list">
            {[...games].reverse().map((past) => (
              <Entry key={past.game} past={past} />
            ))}
          </ol>
          <OlderGames
            me={me}
            shown={games}
            entry={(past) => <Entry key={past.game} past={past} />}
          />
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

function Entry({ past: { game, preset, at, rivals, won, grade, gone } }: { past: PastGame }) {
  const { games: words, report } = reviewWords();
  const names = listOf(rivalsIn({ preset, rivals }).map((name) => isolate(String(name))));
  return (
    <li>
      <PageLink to={`g/${game}`} className="past-game" data-won={won || undefined}>
        <Icon name={won ? "crown" : "tankard"} />
        <span>
          <b>{won ? report.won : report.lost}</b> <Words>{words.against(names)}</Words>{" "}
          <small>
            {[presetName(preset), dateOf(at, true), gone && words.gone].filter(Boolean).join(" · ")}
          </small>
        </span>
        {typeof grade?.accuracy === "number" && (
          <>
            <Estimate exact={grade.exact} />
            <span className="sr-only">{report.accuracy}</span>
            <Accuracy value={grade.accuracy} />
          </>
        )}
      </PageLink>
    </li>
  );
}

function DrillsNote({ games }: { games: PastGame[] }) {
  const words = reviewWords().drill;
  const drills = drillsIn(games);
  const open = drills.filter(({ solved }) => !solved).length;
  return (
    <Parchment nailed title={words.title} className="stack centred">
      <p>{open ? words.open(open) : drills.length ? words.allSolved : words.none}</p>
      {drills.length > 0 && (
        <PageLink to="games?drills" className={open ? "button button-wax button-big" : "button"}>
          {open ? words.start : words.again}
        </PageLink>
      )}
    </Parchment>
  );
}
