import { leaveFinishedTable } from "@/features/entering/leave";
import { useAttempt } from "@/kit/server/useAttempt";
import { t } from "@/kit/i18n";
import { charmName, CharmPicture, dieName, DiePicture } from "@/games/farkle/loadout";
import type { Stake } from "@/protocol";
import { ReviewLink } from "@/games/farkle";
import { Button, useTapGuard } from "@/kit/ui";
import { seatAfter } from "@/features/regulars/progress";
import { useRoad } from "@/features/regulars/useRoad";
import { character, roadWords } from "@/features/regulars/words";

/** What the game won or lost, and the way on. */
export function Reckoning({ stake, won, game }: { stake: Stake; won: boolean; game?: string }) {
  const words = roadWords();
  const { journey } = useRoad();
  const { attempt } = useAttempt();
  const last = journey?.road.last;
  const prize = (last?.stake === stake.id && last.dice) || [];
  const charm = last?.stake === stake.id && last.charm;
  const next = journey && seatAfter(stake.regular, won, journey.regulars);
  const guard = useTapGuard(next ?? "road");

  const leaveFor = (page: string) => () => void attempt(() => leaveFinishedTable(page));

  return (
    <div className="reckoning">
      <div role="status">
        <p>
          <b>{won ? words.won(stake.winnings) : words.lost(stake.coins)}</b>{" "}
          {journey && <span>{words.inPurse(journey.road.purse)}</span>}
        </p>
        {prize.length > 0 && (
          <p className="reckoning-prize">
            <span>{words.newDice}</span>{" "}
            {prize.map((kind, place) => (
              <DiePicture key={place} silent kind={kind} size="1.5em" />
            ))}{" "}
            <b>{[...new Set(prize)].map(dieName).join(", ")}</b>{" "}
            {charm && <CharmPicture id={charm} size="1.5em" />} {charm && <b>{charmName(charm)}</b>}
          </p>
        )}
        {journey && !next && <p>{words.allBeaten}</p>}
      </div>
      <div className="button-row" {...guard}>
        <Button variant="brass" onClick={leaveFor(next ? `road/${next}` : "road")}>
          {!won ? t.game.playAgain : next ? words.next(character(next).name) : words.toRoad}
        </Button>
        <ReviewLink game={game} />
      </div>
    </div>
  );
}
