import { useId } from "react";
import { player } from "@/kit/net/identity";
import { useRead } from "@/kit/net/useRead";
import type { RoadView } from "@/protocol";

/** The coins in this player's purse, asked afresh for each `occasion`. */
export function usePurse(occasion = ""): number | undefined {
  const version = [useId(), occasion];
  return useRead<RoadView>("api/v1/road", { token: player.token(), version }).answer?.purse;
}
