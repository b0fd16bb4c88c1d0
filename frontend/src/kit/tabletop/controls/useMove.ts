import { useEffect, useRef, useState } from "react";
import { Refused, type Command, type TableLink } from "@/kit/net/link";

/** For a sender that shows a refusal itself. */
interface Outcome {
  done(): void;
  refused(why: Refused): void;
}

/** Sends at most one command for each `question` put to this browser, unless it is refused. */
export function useMove(link: TableLink, question: string) {
  const [answered, setAnswered] = useState<string>();
  const latest = useRef<string>(undefined);
  // A server restored from a backup may put an old question again.
  useEffect(() => () => setAnswered((latest.current = undefined)), [question]);
  function send(command: Command, outcome?: Outcome) {
    if (latest.current === question) return;
    setAnswered((latest.current = question));
    link.send(command, { quietly: Boolean(outcome) }).then(outcome?.done, (error: unknown) => {
      if (latest.current === question) setAnswered((latest.current = undefined));
      if (!(error instanceof Refused)) throw error;
      outcome?.refused(error);
    });
  }
  return { sent: answered === question, send };
}

/** For a command that needs no answer: the page shows a refusal by itself. */
export function sendAndForget(link: TableLink, command: Command): void {
  link.send(command).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
  });
}
