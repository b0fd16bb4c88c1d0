import { getJson, postJson } from "../net/http";
import type { Advice, Position, Review } from "../protocol";

export function askOdds(position: Position): Promise<Advice> {
  return postJson("api/v1/odds", position);
}

export function askReview(game: string): Promise<Review> {
  return getJson(`api/v1/games/${encodeURIComponent(game)}/review`);
}
