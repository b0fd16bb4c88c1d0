import { useEffect, useState } from "react";
import { Refused } from "@/kit/net/link";
import { session } from "@/kit/server/connection";
import type { ClubLost, ClubView, TournamentView } from "@/protocol";

interface Heard {
  view?: ClubView;
  tournaments: Record<string, TournamentView>;
  lost?: ClubLost["reason"];
}

/** The server sends the club as it stands before it answers, and from then on every change. */
export function follow(link: string): Promise<unknown> {
  return session.request({ type: "follow_club", club: link });
}

const RETRY_MS = 5000;

/** What the socket has said of the club behind a link. Each new socket follows it again. */
export function useFollowClub(link: string): Heard {
  const [heard, setHeard] = useState<Heard>({ tournaments: {} });
  useEffect(() => {
    let wanted = true;
    let retry: ReturnType<typeof setTimeout>;
    function lose(lost: ClubLost["reason"]) {
      wanted = false;
      setHeard((before) => ({ ...before, lost }));
    }
    function ask() {
      clearTimeout(retry);
      if (!wanted) return;
      follow(link).catch((error: unknown) => {
        const code = error instanceof Refused && error.code;
        if (code === "no_such_club") lose(code);
        else if (code === "rate_limited") retry = setTimeout(ask, RETRY_MS);
      });
    }
    const stops = [
      session.welcomes.listen(ask),
      session.clubNews.listen((news) => {
        if (news.club !== link) return;
        if (news.type === "club_lost") return lose(news.reason);
        if (news.type === "club_news")
          return setHeard((before) => ({ ...before, view: news.view }));
        if (news.type === "tournament_news")
          return setHeard(({ tournaments, ...rest }) => ({
            ...rest,
            tournaments: { ...tournaments, [news.view.id]: news.view },
          }));
        const { at_tables } = news;
        const tables = at_tables.map(({ room }) => room);
        setHeard(({ view, ...rest }) => ({
          ...rest,
          view: view && { ...view, at_tables, tables },
        }));
      }),
    ];
    const online = () => session.view.get().status === "online";
    session.visit();
    if (online()) ask();
    return () => {
      wanted = false;
      for (const stop of stops) stop();
      if (online()) session.request({ type: "unfollow_club", club: link }).catch(() => undefined);
    };
  }, [link]);
  return heard;
}
