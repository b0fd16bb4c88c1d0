import { DiceList, diceWords } from "@/games/farkle/loadout";
import type { GameRecord } from "@/protocol";
import { Crest } from "@/kit/scene";
import { Name, Parchment } from "@/kit/ui";
import { weightsOf } from "../check/loaded";

/** Everyone's loaded dice, with the weights that the record gives them. */
export function DiceBrought({ record }: { record: GameRecord }) {
  if (!record.weights) return null;
  return (
    <Parchment title={diceWords().title} className="stack">
      {record.players.map(({ id, name, crest, bot, loadout = [] }) => (
        <div key={id}>
          <h3>
            <Crest crest={crest} bot={bot} /> <Name>{name}</Name>
          </h3>
          <DiceList dice={loadout} weightsOf={(kind) => weightsOf(record, kind)} />
        </div>
      ))}
    </Parchment>
  );
}
