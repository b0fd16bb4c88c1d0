import { percent } from "@/kit/i18n/format";
import { charmWords } from "../../charms/words";
import { useWorth, whyUnrated, type Game } from "../ask";
import { diceWords } from "../words";

interface WorthProps {
  dice: readonly string[];
  game?: Game;
  /** A figure to stand before the others. */
  first?: [label: string, value: string];
  /** A charm is shown nearby, which a player might think is counted in. */
  besideCharm?: boolean;
}

/** A loadout's risk and mean turn. The last figures stay, dimmed, until the new ones come. */
export function Worth({ dice, game, first, besideCharm }: WorthProps) {
  const words = diceWords();
  const { worth, fresh, failure } = useWorth(dice, game);
  const missing = failure ? "–" : "…";
  const figures = [
    [words.risk, worth ? percent(worth.farkle) : missing],
    [words.turn, worth ? String(Math.round(worth.turn)) : missing],
  ];
  return (
    <div role="status" aria-busy={!fresh} className="worth">
      <dl>
        {[...(first ? [first] : []), ...figures].map((figure) => (
          <div key={figure[0]} data-stale={(!fresh && figure !== first) || undefined}>
            <dt>{figure[0]}</dt>
            <dd>{figure[1]}</dd>
          </div>
        ))}
      </dl>
      {besideCharm && <p className="small-print centred">{charmWords().notCounted}</p>}
      {Boolean(failure) && <p className="small-print centred">{whyUnrated(failure)}</p>}
    </div>
  );
}
