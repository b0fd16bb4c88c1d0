import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { reviewWords } from "@/features/backRoom/words";
import { t } from "@/kit/i18n";
import { show } from "@/testing/show";
import { FakeTavern, Refusal } from "@/testing/tavern";
import ReviewPage from "./ReviewPage";

const words = reviewWords();

test("a game that isn't there is told from a review that failed, and can be asked for again", async () => {
  const tavern = new FakeTavern();
  tavern.routes["GET /games/g1/review"] = new Refusal("no_such_game");
  const user = await show(<ReviewPage game="g1" />, { at: "g/g1" });
  await screen.findByText(words.replay.unknownWhy);

  let resolve;
  tavern.routes["GET /games/g1/review"] = () => new Promise((done) => (resolve = done));
  await user.click(screen.getByText(words.retry));
  await screen.findByText(words.replay.loading);
  resolve(new Refusal("rate_limited"));
  await screen.findByText(words.replay.failed);
  expect(screen.getByRole("alert").textContent).toBe(t.app.refusal.rate_limited);
});
