import { useEffect, useEffectEvent, useState } from "react";
import type { Advice, Position } from "../protocol";

export interface Answer {
  position: Position;
  advice?: Advice;
  failure?: unknown;
}

const RETRY_MS = 4000;

/**
 * The latest answer, which is to an earlier position until `fresh`.
 * With no position nothing is asked. A failure that may pass is asked again.
 */
export function useAdvice(
  ask: (position: Position) => Promise<Advice>,
  position: Position | undefined,
): { answer?: Answer; fresh: boolean } {
  const question = position && JSON.stringify(position);
  const [answer, setAnswer] = useState<Answer>();
  const askNow = useEffectEvent(ask);

  useEffect(() => {
    if (!question) return;
    const position = JSON.parse(question) as Position;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    function attempt() {
      askNow(position).then(
        (advice) => wanted && setAnswer({ position, advice }),
        (failure: { code?: string }) => {
          if (!wanted) return;
          setAnswer({ position, failure });
          if (!failure.code?.startsWith("bad_")) timer = setTimeout(attempt, RETRY_MS);
        },
      );
    }
    attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);

  return { answer, fresh: Boolean(question) && JSON.stringify(answer?.position) === question };
}
