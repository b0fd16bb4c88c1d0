import {
  countOf,
  DiceList,
  diceWords,
  LoadoutRow,
  padded,
  whyUnrated,
} from "@/games/farkle/loadout";
import { percent } from "@/kit/i18n/format";
import { useDebounced, useLatest, useRead } from "@/kit/net/useRead";
import type { BestQuestion, LoadoutWorth } from "@/protocol";
import { HAND } from "./bench";
import { Figures } from "./Figures";
import { benchWords } from "./words";

const SETTLE_MS = 300;
const TRIFLE = { dice: padded([], HAND) };

/** Price is no object. The search waits until all the dice are added. */
export function useBest(dice: readonly string[], adding: boolean) {
  const owned = Object.fromEntries([...dice].sort().map((kind) => [kind, countOf(kind, dice)]));
  const body = useDebounced<BestQuestion>({ owned, rules: { dice_budget: 0 } }, SETTLE_MS);
  // Meanwhile a trifling question keeps the solver awake, which spares the search its start.
  useRead(adding ? "api/v1/dice/worth" : undefined, { body: TRIFLE, version: dice.length });
  const path = body && !adding ? "api/v1/dice/best" : undefined;
  return useLatest(useRead<LoadoutWorth>(path, { body, once: true }));
}

export function BestSix({ answer, failure, fresh }: ReturnType<typeof useBest>) {
  const words = diceWords();
  return (
    <div className="stack bench-best" aria-busy={!fresh}>
      {failure ? (
        <p role="alert" className="field-error">
          {whyUnrated(failure)}
        </p>
      ) : (
        answer && (
          <>
            <LoadoutRow dice={answer.dice} size="2.6em" />
            <Figures
              figures={[
                [words.risk, percent(answer.farkle)],
                [words.turn, String(Math.round(answer.turn))],
              ]}
            />
            <DiceList dice={answer.dice} />
          </>
        )
      )}
      <p role="status" className="small-print centred">
        {fresh ? benchWords().bestWhy : words.thinking}
      </p>
    </div>
  );
}
