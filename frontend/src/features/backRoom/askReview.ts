import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import type { Review } from "@/protocol";
import { withRegulars } from "@/features/regulars/names";

/** Sends the token, since until its day is over a daily game is shown only to its player. */
export function askReview(game: string): Promise<Review> {
  const route = `api/v1/games/${encodeURIComponent(game)}/review`;
  return sendJson<Review>("GET", route, player.token()).then(withRegulars);
}
