import { getJson, postJson } from "@/kit/net/http";
import type { Advice, BankChart, ChartQuestion, Position, Review } from "@/protocol";
import { withRegulars } from "@/features/regulars/names";

export function askOdds(position: Position): Promise<Advice> {
  return postJson("api/v1/odds", position);
}

export function askChart(question: ChartQuestion): Promise<BankChart> {
  return postJson("api/v1/chart", question);
}

export function askReview(game: string): Promise<Review> {
  return getJson<Review>(`api/v1/games/${encodeURIComponent(game)}/review`).then(withRegulars);
}
