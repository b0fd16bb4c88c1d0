import { useMemo } from "react";
import { postJson } from "@/kit/net/http";
import type { Rulebook, Rules, RulesQuestion } from "@/protocol";
import type { Game } from "./game";
import { useRead } from "@/kit/net/useRead";

export function askRulebook(question: RulesQuestion): Promise<Rulebook> {
  return postJson("api/v1/rules", question);
}

/** The server's account of a preset under house rules; undefined until it has answered. */
export function useRulebook(preset: string, rules?: Game["rules"]): Rulebook | undefined {
  return useRead<Rulebook>("api/v1/rules", { body: { preset, rules }, once: true }).answer;
}

/** A preset with the house rules on top. Only the preset is asked for, so a change shows at once. */
export function useRules(preset: string, house?: Game["rules"]): Rules | undefined {
  const base = useRulebook(preset)?.rules;
  return useMemo(() => base && { ...base, ...house }, [base, house]);
}
