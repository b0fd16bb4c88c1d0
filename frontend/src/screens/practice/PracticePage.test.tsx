import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { reviewWords } from "@/features/backRoom/words";
import { t } from "@/kit/i18n";
import { show } from "@/testing/show";
import { FakeTavern, Refusal } from "@/testing/tavern";
import PracticePage from "./PracticePage";

const words = reviewWords();
const AT = "practice?preset=sprint&scores=1000,2500";

function solving(answer) {
  const tavern = new FakeTavern();
  tavern.routes["POST /odds"] = answer;
  return tavern;
}

const asked = (tavern, route) =>
  tavern.requests.filter((each) => each.route === route).map(({ body }) => body);

test("a link asks about its position, and an estimate says that it is one", async () => {
  const tavern = solving({ exact: false, chances: [0.3, 0.7] });
  await show(<PracticePage />, { at: AT });
  const answer = await screen.findByLabelText(words.practice.answer);
  expect(answer.textContent).toContain(t.advice.estimate);
  expect(asked(tavern, "POST /odds")).toMatchObject([{ preset: "sprint", scores: [1000, 2500] }]);
});

test("a refused position shows why, and no answer", async () => {
  solving(new Refusal("bad_position", "Those scores have already won."));
  await show(<PracticePage />, { at: AT });
  await screen.findByText(/Those scores have already won/);
  expect(screen.queryByLabelText(words.practice.answer)).toBeNull();
});

test("the bank card is worked out only when it is asked for", async () => {
  const tavern = solving({ exact: true, chances: [0.3, 0.7] });
  tavern.routes["POST /chart"] = { exact: true, rows: [{ scores: [0, 0], bank_at: [350, 0] }] };
  const user = await show(<PracticePage />, { at: AT });
  await screen.findByLabelText(words.practice.answer);
  expect(asked(tavern, "POST /chart")).toEqual([]);
  await user.click(screen.getByText(words.card.show));
  await screen.findByRole("cell", { name: "350" });
  expect(asked(tavern, "POST /chart")).toHaveLength(1);
});

test("Back closes a picker, and Practice stays", async () => {
  const tavern = solving({ exact: false, chances: [0.3, 0.7] });
  tavern.routes["GET /dice"] = { dice: [], charms: [] };
  tavern.routes["POST /dice/worth"] = { dice: [], farkle: 0.03, turn: 564 };
  const user = await show(<PracticePage />, { at: "practice?preset=loaded&scores=0,0" });
  await user.click(screen.getByLabelText(/^Your dice/));
  history.back();
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  expect(location.pathname).toBe("/practice");
});
