import { useEffect, useState } from "react";
import { local } from "@/kit/browser/storage";
import { BLANK, type Draft } from "./page";

interface Typed {
  topic: string;
  draft: Draft;
  /** It was typed while the entry before was still on its way, and so is for the turn to come. */
  ahead?: boolean;
}

function stored(topic: string): Typed {
  const typed = local.read<Partial<Typed>>("pad-draft", {});
  return { topic, draft: { ...BLANK, ...(typed.topic === topic && typed.draft) } };
}

/** A draft outlasts a reload, a refusal or a correction, and never passes to another `topic`. */
export function useDraft(topic: string, waiting: boolean) {
  const [typed, setTyped] = useState(() => stored(topic));
  if (typed.topic !== topic) setTyped({ topic, draft: typed.ahead ? typed.draft : BLANK });
  useEffect(() => local.write("pad-draft", typed), [typed]);
  return {
    draft: typed.draft,
    edit(change: (draft: Draft) => Partial<Draft>) {
      setTyped((last) => {
        const draft = waiting && !last.ahead ? BLANK : last.draft;
        return { ...last, draft: { ...draft, ...change(draft) }, ahead: waiting };
      });
    },
    /** The draft goes into the book. Gives what to call once it is there. */
    enter() {
      const entered = typed.draft;
      setTyped((last) => ({ ...last, ahead: false }));
      return () => setTyped((last) => (last.draft === entered ? { ...last, draft: BLANK } : last));
    },
  };
}
