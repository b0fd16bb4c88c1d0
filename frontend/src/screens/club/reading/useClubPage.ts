import { useCallback, useEffect, useRef, useState } from "react";
import { session } from "@/kit/server/connection";
import { Refused, type Command } from "@/kit/net/link";
import { isMetered } from "@/kit/net/address";
import { getJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import type { ClubAnswer, ClubView } from "@/protocol";
import type { Club, ClubCommand } from "../club";
import { IDLE_MS, pauseBeforeAsking } from "./pace";

/** After these the link leads nowhere, so there is nothing to read again. */
const ENDS_THE_LINK = new Set<Command["type"]>(["replace_link", "delete_club"]);

export function isGone(failure: unknown): boolean {
  return failure instanceof Refused && failure.code === "no_such_club";
}

/** The club behind a link, kept up to date while the page is on show. */
export function useClubPage(link: string): { club?: Club; failure?: unknown } {
  const [read, setRead] = useState<{ view?: ClubView; failure?: unknown }>({});
  const [acts, setActs] = useState(0);
  const asked = useRef(0);
  const touched = useRef(0);

  const refresh = useCallback(async () => {
    const turn = ++asked.current;
    const answer = await getJson<ClubView>(`api/v1/clubs/${link}`, player.token()).then(
      (view) => ({ view }),
      (failure: unknown) => ({ failure }),
    );
    // An answer that was overtaken would undo what a later one has shown.
    if (turn !== asked.current) return;
    // A club that merely can't be reached stays on the page.
    setRead(({ view }) =>
      "view" in answer || isGone(answer.failure) ? answer : { view, ...answer },
    );
  }, [link]);

  useEffect(() => {
    function look() {
      touched.current = Date.now();
      if (!document.hidden) void refresh();
    }
    function touch() {
      if (Date.now() - touched.current > IDLE_MS) look();
      touched.current = Date.now();
    }
    touched.current = Date.now();
    void refresh();
    document.addEventListener("visibilitychange", look);
    document.addEventListener("pointerdown", touch);
    document.addEventListener("keydown", touch);
    return () => {
      document.removeEventListener("visibilitychange", look);
      document.removeEventListener("pointerdown", touch);
      document.removeEventListener("keydown", touch);
    };
  }, [refresh]);

  useEffect(() => {
    if (isGone(read.failure)) return;
    const idleMs = Date.now() - touched.current;
    const pause = pauseBeforeAsking(Boolean(read.view?.recounting), isMetered(), idleMs);
    const timer = setTimeout(() => document.hidden || void refresh(), pause);
    return () => clearTimeout(timer);
  }, [read, refresh]);

  async function act(command: ClubCommand): Promise<ClubAnswer> {
    const answer = (await session.request({ ...command, club: link } as Command)) as ClubAnswer;
    if (!ENDS_THE_LINK.has(command.type)) {
      await refresh();
      setActs((count) => count + 1);
    }
    return answer;
  }

  const { view, failure } = read;
  if (!view) return { failure };
  const you = view.members.find(({ id }) => id === view.you);
  const version = JSON.stringify([
    acts,
    view.games,
    view.revision,
    view.recounting,
    view.seasons,
    view.members,
  ]);
  return { club: { link, view, you, version, stale: Boolean(failure), act } };
}
