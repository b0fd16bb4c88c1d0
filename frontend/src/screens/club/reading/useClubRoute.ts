import { getJson } from "@/kit/net/http";
import { useAnswer, useLatest } from "@/kit/net/useRead";
import { explain } from "@/kit/server/refusals";
import type { Failure } from "@/kit/server/useAttempt";
import { useClub } from "../club";

interface Fetched<Answer> {
  answer?: Answer;
  failure?: Failure;
}

/** The answer of one of the club's routes. It stays on show while the same route is fetched anew. */
export function useClubRoute<Answer>(route: string | undefined): Fetched<Answer> {
  const { link, version } = useClub();
  const path = `api/v1/clubs/${link}/${route}`;
  const ask = async () => ({ route, answer: await getJson<Answer>(path) });
  const read = useAnswer(route ? [path, version] : undefined, ask);
  const latest = useLatest(read).answer;
  return {
    answer: latest?.route === route ? latest?.answer : undefined,
    failure: read.failure ? { code: "unavailable", text: explain(read.failure) } : undefined,
  };
}
