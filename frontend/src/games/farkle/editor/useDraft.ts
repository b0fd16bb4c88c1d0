import { useMemo, useState } from "react";
import type { LineChange, Rulebook, RuleInfo, RulesQuestion } from "@/protocol";
import { ORDER_RULES, type Game } from "@/features/houseRules/game";
import { orderOf, type Changes } from "@/features/houseRules/houseRules";
import { useDebounced, useLatest, useRead } from "@/kit/net/useRead";

/** Long enough that the digits of one number make one request. */
const TYPING_MS = 200;

/** One thing that the host does to the rules. */
export interface Edit {
  rules?: Changes;
  lines?: LineChange[];
}

type Draft = Required<RulesQuestion>;

/** With five dice, lines that need six are left out, and come back with the sixth. */
function questionOf(draft: Draft, infos: RuleInfo[]): RulesQuestion {
  const rules = { ...draft.rules };
  for (const { name, needs_six_dice } of infos) {
    if (needs_six_dice && rules.dice === 5) delete rules[name];
  }
  return { ...draft, rules };
}

/**
 * The edits so far, and the server's rulebook for them. An edit that it refuses stays in the draft,
 * so that the host may mend either of two rules that clash; `rulebook` is then the last good one.
 */
export function useDraft(game: Game, infos: RuleInfo[]) {
  const [draft, setDraft] = useState<Draft>({
    preset: game.preset,
    rules: game.rules ?? {},
    lines: [],
  });
  const question = useMemo(() => questionOf(draft, infos), [draft, infos]);

  const body = useDebounced(question, TYPING_MS);
  const { answer, failure, fresh } = useLatest(
    useRead<Rulebook>(body && "api/v1/rules", { body, once: true }),
  );

  function edit({ rules, lines = [] }: Edit) {
    const edited = lines.map(({ dice }) => dice.join());
    setDraft((old) => ({
      ...old,
      rules: { ...old.rules, ...rules },
      lines: [...old.lines.filter(({ dice }) => !edited.includes(dice.join())), ...lines],
    }));
  }

  /** The order of play stays with the table, whatever it plays. */
  function load({ preset, rules }: Game) {
    setDraft({ preset, rules: { ...rules, ...orderOf(game) }, lines: [] });
  }

  return {
    question,
    rulebook: answer,
    error: failure,
    asking: !fresh,
    orderEdited: ORDER_RULES.some((name) => draft.rules[name] !== game.rules?.[name]),
    edit,
    startFrom: (preset: string) => setDraft({ ...draft, preset }),
    load,
    reset: () => load({ preset: draft.preset }),
  };
}
