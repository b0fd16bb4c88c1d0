import { useEffect, useEffectEvent, useState } from "react";
import { askUntilExact, type Outcome } from "./asking";

export type Answer<Question, Reply> = Outcome<Reply> & { question: Question };

/**
 * The solver's latest answer, which is to an earlier question until `fresh`.
 * With no question nothing is asked. Questions are compared as JSON.
 */
export function useAnswer<Question, Reply extends object>(
  ask: (question: Question) => Promise<Reply>,
  question: Question | undefined,
  patienceMs?: number,
): { answer?: Answer<Question, Reply>; fresh: boolean } {
  const key = question === undefined ? undefined : JSON.stringify(question);
  const [answer, setAnswer] = useState<Answer<Question, Reply>>();
  const askNow = useEffectEvent(ask);

  useEffect(() => {
    if (!key) return;
    const question = JSON.parse(key) as Question;
    return askUntilExact(
      () => askNow(question),
      (outcome) => setAnswer({ ...outcome, question }),
      patienceMs,
    );
  }, [key, patienceMs]);

  return { answer, fresh: Boolean(key) && JSON.stringify(answer?.question) === key };
}
