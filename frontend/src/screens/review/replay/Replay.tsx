import { useEffect, useMemo } from "react";
import {
  placesOf,
  PrintButton,
  type Scene,
  sceneAfter,
  SceneTable,
  Sheet,
  stillScene,
} from "@/games/farkle/study";
import { t } from "@/kit/i18n";
import { dateOf } from "@/kit/i18n/format";
import { titleOf } from "@/games/farkle";
import type { GameRecord, Me, Review } from "@/protocol";
import { Name, Parchment } from "@/kit/ui";
import type { Finding } from "../check/checks";
import { CheckBadge, DiceCheck } from "../check/DiceCheck";
import { lapsesIn } from "@/features/backRoom/grades";
import { hasBeenHere } from "@/features/player/me";
import { player } from "@/kit/net/identity";
import { useRead } from "@/kit/net/useRead";
import { Costliest } from "../report/Costliest";
import { Faces } from "../report/Faces";
import { Folded } from "../report/Folded";
import { Outcome } from "../report/Outcome";
import { soloWords } from "@/features/daily/words";
import { moveInAddress } from "./moveInAddress";
import { LuckAndPlay } from "../report/LuckAndPlay";
import { Study } from "@/features/backRoom/Study";
import { reviewWords } from "@/features/backRoom/words";
import { CharmList, DiceList, diceWords } from "@/games/farkle/loadout";
import { Crest } from "@/kit/scene";
import { ChanceChart } from "./ChanceChart";
import { Transport } from "./Transport";
import { usePlayhead } from "./usePlayhead";
import { sidesOf } from "../check/loaded";

function sceneAt({ frames }: Review, at: number, arriving: boolean): Scene {
  const frame = frames[at]!;
  const before = frames[at - 1]?.state;
  const scene = sceneAfter(frame, before);
  const thrown = frame.events.some(
    (event) => event.type === "rolled" && !event.opening && !event.typed,
  );
  if (!arriving || !thrown || !before || !scene.turn.dice.length) return scene;
  return { ...stillScene(before), turn: scene.turn, dice: "tumbling", busy: true };
}

function showTable(): void {
  if (matchMedia("(orientation: portrait)").matches)
    document.querySelector(".study-stage")?.scrollIntoView();
}

interface ReplayProps {
  game: string;
  review: Review;
  findings: Finding[];
}

/** A frame shows a throw; the dice lifted in it, and the words under it, are what was done next. */
export function Replay({ game, review, findings }: ReplayProps) {
  const { record, frames } = review;
  const mine = useRead<Me>(hasBeenHere() ? "api/v1/me" : undefined, { token: player.token() });
  const viewer = mine.answer?.games.find((each) => each.game === game)?.seat;
  const lapses = useMemo(() => lapsesIn(review), [review]);
  const playhead = usePlayhead(
    frames.length - 1,
    lapses.map((lapse) => lapse.move),
  );
  const { at, arriving } = playhead;
  const seats = frames.at(-1)!.state.players;
  const mineFirst = [...seats].sort((a, b) => Number(b.id === viewer) - Number(a.id === viewer));
  const scene = sceneAt(review, at, arriving);
  const kept = frames[at + 1]?.events.find((event) => event.type === "kept");
  const altered = findings.some(({ outcome }) => outcome === "failed");
  const heading = `${titleOf({ ...frames[0]!.state, daily: record.daily })} · ${dateOf(record.ended)}`;
  // A game of whole turns has no choices to grade.
  const graded = !review.ungraded && (!record.real_dice || frames.some((frame) => frame.decision));
  const contested = !review.ungraded && seats.length > 1;
  useEffect(() => {
    // A link to one move is for the table, and not for the result above it.
    if (moveInAddress(Infinity)) showTable();
  }, []);

  function show(frame: number) {
    playhead.go(frame);
    showTable();
    document.getElementById("transport")?.focus({ preventScroll: true });
  }

  return (
    <Study
      title={reviewWords().replay.title}
      subtitle={heading}
      table={
        <SceneTable
          fill
          scene={scene}
          viewer={viewer ?? seats[0]?.id}
          diceCount={record.rules.dice}
          lifted={kept?.places ?? placesOf(scene.turn.dice, kept?.dice ?? [])}
        />
      }
      controls={
        <>
          {altered && <CheckBadge findings={findings} />}
          <Transport review={review} playhead={playhead} />
        </>
      }
    >
      <div className={altered ? "stack" : "review-lead"}>
        <Outcome review={review} />
        {graded && <Costliest review={review} seats={mineFirst} onShow={show} />}
      </div>
      {contested && <ChanceChart {...{ review, seats, lapses, playhead }} />}
      {graded && contested && !review.fault && <LuckAndPlay review={review} seats={mineFirst} />}
      {review.sheet && (
        <Folded title={t.variants.sheet}>
          <Sheet sheet={review.sheet} heading={heading} winners={record.winners} />
          <PrintButton />
        </Folded>
      )}
      <DiceBrought record={record} />
      <Faces record={record} seats={seats} />
      {review.sealed_until ? (
        <Parchment className="centred">
          <p>{soloWords().checkFrom(dateOf(review.sealed_until, true))}</p>
        </Parchment>
      ) : (
        <>
          {!altered && <CheckBadge findings={findings} />}
          <DiceCheck record={record} findings={findings} />
        </>
      )}
    </Study>
  );
}

/** Everyone's loaded dice, with the weights that the record gives them. */
function DiceBrought({ record }: { record: GameRecord }) {
  if (!record.weights) return null;
  return (
    <Folded title={diceWords().title}>
      {record.players.map(({ id, name, crest, bot, charm, loadout = [] }) => (
        <div key={id}>
          <h3>
            <Crest crest={crest} bot={bot} /> <Name>{name}</Name>
          </h3>
          <DiceList dice={loadout} sidesOf={(kind) => sidesOf(record, kind)} />
          <CharmList ids={[charm]} among={Object.values(record.charms ?? {})} />
        </div>
      ))}
    </Folded>
  );
}
