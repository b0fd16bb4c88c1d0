import { useEffect, useState } from "react";
import { explain } from "@/kit/server/refusals";
import type { Failure } from "@/kit/server/useAttempt";
import { getJson } from "@/kit/net/http";
import type { ClubView } from "@/protocol";
import { useClub } from "../club";

interface Fetched<Answer> {
  answer?: Answer;
  failure?: Failure;
}

/** The answer of one of the club's routes. It stays on show while it is fetched anew. */
export function useClubRoute<Answer>(route: string | undefined): Fetched<Answer> {
  const { link, view, version } = useClub();
  const [fetched, setFetched] = useState<Fetched<Answer> & { route?: string }>({});
  // After a failure it is asked for again with each new view, so at the page's own pace.
  const [[retriedAt, retries], setRetry] = useState([view, 0] as readonly [ClubView, number]);
  if (view !== retriedAt) setRetry([view, retries + Number(Boolean(fetched.failure))]);

  useEffect(() => {
    if (!route) return;
    let wanted = true;
    getJson<Answer>(`api/v1/clubs/${link}/${route}`).then(
      (answer) => wanted && setFetched({ route, answer }),
      (error: unknown) => {
        if (!wanted) return;
        const failure = { code: "unavailable", text: explain(error) };
        setFetched((old) => ({ ...(old.route === route && old), route, failure }));
      },
    );
    return () => {
      wanted = false;
    };
  }, [link, route, version, retries]);

  return fetched.route === route ? fetched : {};
}
