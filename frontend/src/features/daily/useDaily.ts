import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { useAnswer, type Read } from "@/kit/net/useRead";
import { useView } from "@/kit/server/connection";
import type { Daily } from "@/protocol";

/** A day for this player, read again until the solver has said what best play scores. */
export function useDaily(day?: string): Read<Daily> {
  const { me } = useView();
  async function ask() {
    const daily = await sendJson<Daily>("GET", `api/v1/daily/${day}`, player.token());
    return { ...daily, exact_soon: daily.result && daily.best_play === undefined };
  }
  return useAnswer(day && me ? ["daily", me, day] : undefined, ask, { onReturn: true });
}
