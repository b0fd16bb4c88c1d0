import { CharmList, DiceList } from "@/games/farkle/loadout";
import type { RoadView, Settlement } from "@/protocol";
import { Parchment } from "@/kit/ui";
import { character, roadWords } from "@/features/regulars/words";

function told({ regular, outcome, coins }: Settlement): string {
  const words = roadWords();
  const result = {
    won: words.won(coins),
    lost: words.lost(-coins),
    walked_out: `${words.walkedOut} ${words.lost(-coins)}`,
    called_off: words.calledOff,
  };
  return `${words.lastGame(character(regular).name)} ${result[outcome]}`;
}

/** The coins, and the dice that have been won. */
export function Purse({ road }: { road: RoadView }) {
  const words = roadWords();
  const owned = Object.entries(road.dice).flatMap(([kind, count]) =>
    Array<string>(count).fill(kind),
  );
  return (
    <Parchment nailed title={words.purse} className="purse stack">
      <p className="purse-coins">{words.coins(road.purse)}</p>
      {road.last && <p className="small-print centred">{told(road.last)}</p>}
      <h3 className="ruled-heading">{words.collection}</h3>
      {owned.length ? <DiceList dice={owned} /> : <p className="small-print">{words.noDice}</p>}
      <CharmList ids={road.charms ?? []} />
    </Parchment>
  );
}
