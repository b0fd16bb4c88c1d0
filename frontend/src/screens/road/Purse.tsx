import { CharmList, DiceList } from "@/games/farkle/loadout";
import { PageLink } from "@/kit/navigation/PageLink";
import type { RoadView } from "@/protocol";
import { Parchment } from "@/kit/ui";
import { roadWords } from "@/features/regulars/words";
import { told, wasCutShort } from "./News";

/** The coins, and the dice that have been won. */
export function Purse({ road }: { road: RoadView }) {
  const words = roadWords();
  const owned = Object.entries(road.dice).flatMap(([kind, count]) =>
    Array<string>(count).fill(kind),
  );
  return (
    <Parchment nailed title={words.purse} className="purse stack">
      <p className="purse-coins">{words.coins(road.purse)}</p>
      {road.last && !wasCutShort(road.last) && (
        <p className="small-print centred">{told(road.last)}</p>
      )}
      {road.pledges?.map(({ id, table, coins }) => (
        <PageLink key={id} to={`r/${table}`} className="button">
          {words.pledged(coins, table)}
        </PageLink>
      ))}
      <h3 className="ruled-heading">{words.collection}</h3>
      {owned.length ? <DiceList dice={owned} /> : <p className="small-print">{words.noDice}</p>}
      <CharmList ids={road.charms ?? []} />
    </Parchment>
  );
}
