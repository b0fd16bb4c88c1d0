import { getJson } from "@/kit/net/http";
import type { Review } from "@/protocol";
import { withRegulars } from "@/features/regulars/names";

export function askReview(game: string): Promise<Review> {
  return getJson<Review>(`api/v1/games/${encodeURIComponent(game)}/review`).then(withRegulars);
}
