import { useEffect, useState } from "react";
import { Refused } from "@/kit/net/link";
import { askReview } from "../ask";
import { noteGrade } from "../grading/grades";
import { pastGames, type Grade, type PastGame } from "@/features/history/stored";

/** A game with no record after this long was abandoned. */
const ABANDONED_MS = 3 * 24 * 3600 * 1000;
/** Where the page left before the end, only the latest few games are looked for. */
const MOST_UNFINISHED = 5;
const UNGRADED: Grade = { accuracy: null, exact: false, mistakes: [] };

export function awaitsGrade({ grade, gone }: PastGame): boolean {
  return !grade && !gone;
}

async function grade({ game, won, at }: PastGame): Promise<void> {
  try {
    const review = await askReview(game);
    if (review.fault) pastGames.amend(game, () => ({ gone: true }));
    else noteGrade(game, review);
  } catch (error) {
    const code = error instanceof Refused ? error.code : undefined;
    if (code === "too_long") return pastGames.amend(game, () => ({ grade: UNGRADED }));
    if (code !== "no_such_game") throw error;
    if (won !== undefined) pastGames.amend(game, () => ({ gone: true }));
    else if (Date.now() - at > ABANDONED_MS) pastGames.forget(game);
  }
}

/** Fetches the missing reviews one at a time, the latest first; again whenever `known` changes. */
export function useGrading(known: string): { failure?: unknown; retry(): void } {
  const [, showProgress] = useState<string>();
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    if (failure) return;
    let wanted = true;
    async function gradeAll() {
      const waiting = pastGames.all().filter(awaitsGrade).reverse();
      const unfinished = waiting.filter(({ won }) => won === undefined).slice(0, MOST_UNFINISHED);
      for (const past of [...waiting.filter(({ won }) => won !== undefined), ...unfinished]) {
        if (!wanted) return;
        await grade(past);
        showProgress(past.game);
      }
    }
    gradeAll().catch(setFailure);
    return () => {
      wanted = false;
    };
  }, [failure, known]);

  return { failure, retry: () => setFailure(undefined) };
}
