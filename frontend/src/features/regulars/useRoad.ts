import { useEffect, useState } from "react";
import { useView } from "@/kit/server/connection";
import { onReturn } from "@/kit/browser/visibility";
import { useAnswer } from "@/kit/net/asking/useAnswer";
import { getJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import type { Regulars, RoadView } from "@/protocol";

export interface Journey extends Regulars {
  road: RoadView;
}

let cast: Regulars | undefined;

async function askJourney(): Promise<Journey> {
  const [regulars, road] = await Promise.all([
    cast ?? getJson<Regulars>("api/v1/regulars"),
    getJson<RoadView>("api/v1/road", player.token()),
  ]);
  cast = regulars;
  return { ...regulars, road };
}

/** The regulars and this player's progress. Asked again on a return from another tab or device. */
export function useRoad(): { journey?: Journey; failure?: unknown; refresh(): void } {
  const [looks, setLooks] = useState(0);
  const { answer } = useAnswer(askJourney, { me: useView().me, looks });
  const [journey, setJourney] = useState<Journey>();
  if (answer?.reply && answer.reply !== journey) setJourney(answer.reply);
  useEffect(() => {
    return onReturn(() => setLooks((count) => count + 1));
  }, []);
  return { journey, failure: answer?.failure, refresh: () => setLooks((count) => count + 1) };
}
