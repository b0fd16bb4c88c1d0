import { useState } from "react";
import type { Command, Refused, TableLink } from "@/kit/net/link";
import { useMove } from "@/kit/tabletop/controls/useMove";
import { Button, Dialog, Words } from "@/kit/ui";
import { bookWords } from "./words";

export interface Entry {
  command: Extract<
    Command,
    { type: "roll" | "bank" | "score" | "correct" | "mend" | "skip" | "remove" }
  >;
  /** The entry in a few words, should it have to be confirmed. */
  summary: string;
  onWritten(): void;
}

/**
 * Writes at most one entry for each `question`. One that would end the game is held until the
 * scorer agrees in `asking`. A refusal is the caller's to show, beside what was typed.
 */
export function useEntry(link: TableLink, question: string) {
  const { sent, send } = useMove(link, question);
  const [refused, setRefused] = useState<{ question: string; entry: Entry; why: Refused }>();
  const held = refused?.question === question ? refused : undefined;
  const forget = () => setRefused(undefined);

  function write(entry: Entry, askFirst = true) {
    forget();
    send(
      { ...entry.command, ask_first: askFirst },
      { done: entry.onWritten, refused: (why) => setRefused({ question, entry, why }) },
    );
  }

  const words = bookWords().ending;
  const asking = held?.why.code === "would_end" && (
    <Dialog title={words.title} onClose={forget}>
      <div className="stack">
        <p className="entry-summary">
          <Words>{held.entry.summary}</Words>
        </p>
        <p>{words.final}</p>
        <div className="button-row">
          <Button onClick={forget}>{words.no}</Button>
          <Button variant="wax" icon="crown" onClick={() => write(held.entry, false)}>
            {words.yes}
          </Button>
        </div>
      </div>
    </Dialog>
  );
  return { sent, write, asking, refusal: asking ? undefined : held?.why, forget };
}
