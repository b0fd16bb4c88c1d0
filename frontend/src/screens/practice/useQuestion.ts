import { useState } from "react";
import { useRoute } from "@/kit/navigation/router";
import type { Position } from "@/protocol";
import {
  type Draft,
  draftOf,
  fromQuery,
  positionIn,
  toQuery,
  Unreadable,
} from "@/games/farkle/study";

interface Question {
  position?: Position;
  /** The position's address. */
  query?: string;
  unreadable?: string;
  /** Asked with the form, and not by the page's address. */
  byHand: boolean;
}

function questionIn(draft: Draft, byHand: boolean): Question {
  try {
    const position = positionIn(draft);
    return { position, query: toQuery(draftOf(position)), byHand };
  } catch (error) {
    if (error instanceof Unreadable) return { unreadable: error.message, byHand };
    throw error;
  }
}

/** What is typed, and what was last asked. Both follow the address on Back and Forward. */
export function useQuestion() {
  useRoute();
  const { search } = location;
  const [followed, setFollowed] = useState(search);
  const [draft, setDraft] = useState(() => fromQuery(search));
  const [question, setQuestion] = useState(() => questionIn(draft, false));
  if (search !== followed) {
    setFollowed(search);
    if (search !== question.query) {
      setDraft(fromQuery(search));
      setQuestion(questionIn(fromQuery(search), false));
    }
  }
  return { draft, setDraft, question, ask: () => setQuestion(questionIn(draft, true)) };
}
