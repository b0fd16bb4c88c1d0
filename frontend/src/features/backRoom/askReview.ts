import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import type { Review } from "@/protocol";
import { withRegulars } from "@/features/regulars/names";

/** With the token, since on its own day a daily game opens only to its player. */
export function askReview(game: string): Promise<Review> {
  const route = `api/v1/games/${encodeURIComponent(game)}/review`;
  return sendJson<Review>("GET", route, player.token()).then(withRegulars);
}
