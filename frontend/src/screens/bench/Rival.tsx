import { diceWords, PickButton } from "@/games/farkle/loadout";
import { draftOf, toQuery } from "@/games/farkle/study";
import { percent } from "@/kit/i18n/format";
import { PageLink } from "@/kit/navigation/PageLink";
import { useDebounced, useRead } from "@/kit/net/useRead";
import { explain } from "@/kit/server/refusals";
import { Icon, Parchment, Text } from "@/kit/ui";
import type { Advice, Position } from "@/protocol";
import { USUAL_TARGET, type Bench } from "./bench";
import { Figures } from "./Figures";
import { benchWords } from "./words";

const TARGETS = [1000, 1500, 2000, 3000, 4000, 5000, 6000, 8000, 10000];
const SETTLE_MS = 300;

interface RivalProps extends Pick<Bench, "rival" | "target"> {
  /** The best six, once they are known. */
  mine?: string[];
  /** They are still being looked for. */
  searching: boolean;
  onChange(changes: Partial<Bench>): void;
}

function useOdds(body?: Position) {
  return useRead<Advice>(body && "api/v1/odds", { body, once: true });
}

/** The chance of the best six in a game against other dice. */
export function Rival({ mine, searching, rival, target, onChange }: RivalProps) {
  const words = benchWords();
  const start = (...loadouts: string[][]): Position => ({
    preset: "loaded",
    rules: target === USUAL_TARGET ? {} : { target },
    scores: [0, 0],
    loadouts,
  });
  const theirs = useDebounced(rival, SETTLE_MS);
  const first = useOdds(mine && theirs && start(mine, theirs));
  const second = useOdds(mine && theirs && start(theirs, mine));
  const failure = first.failure ?? second.failure;
  const shown = (chance?: number) =>
    chance === undefined ? (failure || !(mine || searching) ? "–" : "…") : percent(chance, 0);

  return (
    <Parchment title={words.rival} className="stack">
      <PickButton
        label={words.rivalsDice}
        dice={rival}
        onChange={(dice) => onChange({ rival: dice })}
      />
      <label className="field">
        <span>{words.target}</span>
        <select value={target} onChange={(event) => onChange({ target: +event.target.value })}>
          {[...new Set([...TARGETS, target])].map((points) => (
            <option key={points}>{points}</option>
          ))}
        </select>
      </label>
      <Figures
        figures={[
          [words.first, shown(first.answer?.chances[0])],
          [words.second, shown(second.answer?.chances[1])],
        ]}
      />
      {Boolean(failure) && (
        <p role="alert" className="field-error">
          {explain(failure)}
        </p>
      )}
      <p className="small-print centred">{diceWords().review.estimate}</p>
      {mine && (
        <PageLink to={`practice${toQuery(draftOf(start(mine, rival)))}`} className="button">
          <Icon name="hint" />
          <Text>{words.practise}</Text>
        </PageLink>
      )}
    </Parchment>
  );
}
