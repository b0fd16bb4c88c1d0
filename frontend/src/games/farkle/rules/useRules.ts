import { useEffect, useMemo, useState } from "react";
import { Refused } from "@/kit/net/link";
import { postJson } from "@/kit/net/http";
import type { CardLine, Rulebook, Rules, RulesQuestion } from "@/protocol";
import type { Game } from "@/features/houseRules/game";

/** The pause doubles, since a tunnel allows only so many requests a month. */
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 300_000;
/** By the question, as JSON. */
const rulebooks = new Map<string, Rulebook>();

export function askRulebook(question: RulesQuestion): Promise<Rulebook> {
  return postJson("api/v1/rules", question);
}

/** For the gallery, which has no server to ask. */
export function knowPreset(preset: string, rules: Rules, card: CardLine[]): void {
  rulebooks.set(JSON.stringify({ preset }), { rules, changes: {}, card, keeps: {} });
}

/** The server's account of a preset under house rules; undefined until it has answered. */
export function useRulebook(preset: string, rules?: Game["rules"]): Rulebook | undefined {
  const [attempt, setAttempt] = useState(0);
  const question = JSON.stringify({ preset, rules });
  const rulebook = rulebooks.get(question);
  useEffect(() => {
    if (rulebook) return;
    let wanted = true;
    const again = () => wanted && setAttempt(attempt + 1);
    askRulebook(JSON.parse(question)).then(
      (answer) => {
        rulebooks.set(question, answer);
        again();
      },
      (error) => {
        if (error instanceof Refused && error.code === "bad_rules") return;
        setTimeout(again, Math.min(FIRST_RETRY_MS * 2 ** attempt, LONGEST_RETRY_MS));
      },
    );
    return () => {
      wanted = false;
    };
  }, [question, rulebook, attempt]);
  return rulebook;
}

/** A preset with the house rules on top. Only the preset is asked for, so a change shows at once. */
export function useRules(preset: string, house?: Game["rules"]): Rules | undefined {
  const base = useRulebook(preset)?.rules;
  return useMemo(() => base && { ...base, ...house }, [base, house]);
}
