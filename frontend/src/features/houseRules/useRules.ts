import { useMemo } from "react";
import { postJson } from "@/kit/net/http";
import type { Rulebook, Rules, RulesQuestion } from "@/protocol";
import type { Game } from "./game";
import { keptRulebook } from "./keptRulebooks";
import { useRead } from "@/kit/net/useRead";

export function askRulebook(question: RulesQuestion): Promise<Rulebook> {
  return postJson("api/v1/rules", question);
}

/** The server's account of a preset under house rules; until it answers, what a pad has kept. */
export function useRulebook(preset: string, rules?: Game["rules"]): Rulebook | undefined {
  const { answer } = useRead<Rulebook>("api/v1/rules", { body: { preset, rules }, once: true });
  return useMemo(() => answer ?? keptRulebook({ preset, rules }), [answer, preset, rules]);
}

/** A preset with the house rules on top. Only the preset is asked for, so a change shows at once. */
export function useRules(preset: string, house?: Game["rules"]): Rules | undefined {
  const base = useRulebook(preset)?.rules;
  return useMemo(() => base && { ...base, ...house }, [base, house]);
}
