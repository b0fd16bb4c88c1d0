import { useRef, useState } from "react";
import { Refused } from "@/kit/net/link";
import { ErrorNote } from "@/kit/ui";
import { explain } from "./refusals";

export interface Failure {
  code: string;
  text: string;
}

/** Does one thing at a time, so a double click acts once, and keeps the reason why it failed. */
export function useAttempt() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, fail] = useState<Failure>();

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    fail(undefined);
    try {
      await work();
    } catch (error) {
      fail({ code: error instanceof Refused ? error.code : "internal", text: explain(error) });
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { attempt, busy, failure, fail };
}

export function FailureNote({ failure, id }: { failure?: Failure; id?: string }) {
  return <ErrorNote id={id}>{failure?.text}</ErrorNote>;
}
