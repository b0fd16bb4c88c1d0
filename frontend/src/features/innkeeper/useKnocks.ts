import { useAnswer } from "@/kit/net/useRead";
import { useNotice } from "@/kit/server/notices";
import type { Knocks } from "@/protocol";
import { askAsInnkeeper } from "./role";

export function useKnocks() {
  const { answer, refresh } = useAnswer(["knocks"], () => askAsInnkeeper<Knocks>("GET", "/knocks"));
  useNotice("knocks", refresh);
  return { knocks: answer?.knocks, refresh };
}
