import { useEffect, useState } from "react";
import { local } from "@/kit/browser/storage";
import type { FarkleState } from "@/protocol";
import { BLANK, type Draft } from "./page";

interface Typed {
  topic: string;
  game?: string;
  step: number;
  /** For this turn. It stays until it is in the book, since it may be refused. */
  draft?: Draft;
  /** Entered while an entry was on its way, and so for the turns to come, in order. */
  line: Draft[];
  /** Half typed, behind all of those. */
  next?: Draft;
}

function stored(topic: string, { game, step }: FarkleState): Typed {
  const typed = local.read<Partial<Typed>>("pad-draft", {});
  const draft = typed.topic === topic && typed.draft ? { ...BLANK, ...typed.draft } : undefined;
  // One step on, our own entry has arrived. Any further, and the turns that `line` was typed for
  // are over.
  const fits = typed.game === game && (typed.step === step || typed.step === step - 1);
  return {
    topic,
    game,
    step,
    draft,
    line: [],
    ...(fits && { line: typed.line ?? [], next: typed.next }),
  };
}

/**
 * A draft outlasts a reload, a refusal or a correction, and never passes to another `topic`.
 * While an entry is `onItsWay`, what is typed lines up behind it.
 */
export function useDraft(topic: string, state: FarkleState, onItsWay: boolean, hasPad: boolean) {
  const { game, step } = state;
  const [typed, setTyped] = useState(() => stored(topic, state));
  const { draft, line, next } = typed;
  const isFree = hasPad && !onItsWay && !draft;
  if (typed.game !== game) setTyped({ topic, game, step, line: [] });
  else if (typed.topic !== topic) setTyped({ ...typed, topic, draft: undefined });
  else if (typed.step !== step) setTyped({ ...typed, step });
  else if (isFree && next && !line.length) setTyped({ ...typed, draft: next, next: undefined });
  useEffect(() => local.write("pad-draft", typed), [typed]);

  const due = isFree ? line[0] : undefined;
  const waiting = onItsWay || (!draft && Boolean(line[0] ?? next));
  const field = waiting ? "next" : "draft";

  function hold(entered: Draft) {
    setTyped((last) => ({ ...last, draft: entered, line: due ? last.line.slice(1) : last.line }));
    return () =>
      setTyped((last) => (last.draft === entered ? { ...last, draft: undefined } : last));
  }
  return {
    draft: typed[field] ?? { ...BLANK, throwing: draft?.throwing },
    waiting,
    inLine: line.length,
    /** The first in line, once its turn has come. */
    due,
    edit(change: (draft: Draft) => Partial<Draft>) {
      setTyped((last) => {
        const before = last[field] ?? BLANK;
        return { ...last, [field]: { ...before, ...change(before) } };
      });
    },
    lineUp(entered: Draft) {
      setTyped((last) => ({ ...last, line: [...last.line, entered], next: undefined }));
    },
    /** What is due, or else the draft, goes into the book. Gives what to call once it is there. */
    enter: () => hold(due ?? draft ?? { ...BLANK }),
  };
}
