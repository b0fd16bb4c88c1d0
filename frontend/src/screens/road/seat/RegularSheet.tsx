import { percent } from "@/kit/i18n/format";
import { CharmList, DiceList, LoadoutRow, WornCharm } from "@/games/farkle/loadout";
import { Portrait } from "@/kit/scene";
import { Parchment } from "@/kit/ui";
import { FigureList } from "@/kit/ui/FigureList";
import { standingOf } from "@/features/regulars/progress";
import { character, roadWords, tavernName } from "@/features/regulars/words";
import { SitDown, type SeatProps } from "./SitDown";
import "./seat.css";

/** All that there is to know of a regular before sitting down. */
export function RegularSheet(props: SeatProps) {
  const { regular, journey } = props;
  const words = roadWords();
  const { name, temperament, habit } = character(regular.id);
  const target = journey.taverns.find(({ id }) => id === regular.tavern)?.target ?? 0;
  const tally = journey.road.tallies[regular.id];
  const beaten = standingOf(regular.id, journey.regulars, journey.road) === "beaten";
  const terms: [string, string | number][] = [
    [words.stake, regular.stake ? words.coins(regular.stake) : words.noStake],
    [words.winnings, words.coins(regular.winnings)],
    [words.soundPlayer, percent(regular.beaten, 0)],
  ];
  return (
    <div className="regular">
      <Parchment nailed className="regular-who" aria-labelledby="regular">
        <Portrait regular={regular.id} />
        <div>
          <h2 id="regular">{name}</h2>
          <p className="small-print">{`${tavernName(regular.tavern)} · ${words.target(target)}`}</p>
          <p className="regular-habit">
            <b>{`${temperament}. `}</b>
            <span>{habit}</span>
          </p>
        </div>
        <FigureList figures={terms} />
        <p className="regular-dice">
          <b>{words.playsWith}</b> <LoadoutRow dice={regular.loadout} size="1.5em" />{" "}
          <WornCharm seat={regular} />
        </p>
      </Parchment>
      <SitDown {...props} />
      <Parchment className="regular-more stack">
        {!beaten && (
          <>
            <h3 className="ruled-heading">{words.prize}</h3>
            <DiceList dice={regular.prize} />
            <CharmList ids={[regular.charm]} />
          </>
        )}
        <h3 className="ruled-heading">{words.playsWith}</h3>
        <DiceList dice={regular.loadout} />
        <CharmList ids={[regular.charm]} />
        {tally && <p>{words.tally(tally.won, tally.lost)}</p>}
        <p className="small-print">{`${words.soundWhy} ${words.playMoney}`}</p>
      </Parchment>
    </div>
  );
}
