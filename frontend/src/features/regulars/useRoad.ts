import { useId } from "react";
import { player } from "@/kit/net/identity";
import { useLatest, useRead } from "@/kit/net/useRead";
import { useView } from "@/kit/server/connection";
import type { Regulars, RoadView } from "@/protocol";

export interface Journey extends Regulars {
  road: RoadView;
}

/** The regulars and this player's progress. Asked again on a return from another tab or device. */
export function useRoad(): { journey?: Journey; failure?: unknown; refresh(): void } {
  const cast = useRead<Regulars>("api/v1/regulars", { once: true });
  // The purse that an earlier screen showed is from before the last game.
  const version = [useId(), useView().me];
  const {
    answer: road,
    failure,
    refresh,
  } = useLatest(
    useRead<RoadView>("api/v1/road", { token: player.token(), version, onReturn: true }),
  );
  const journey = cast.answer && road && { ...cast.answer, road };
  return { journey, failure: cast.failure ?? failure, refresh };
}
