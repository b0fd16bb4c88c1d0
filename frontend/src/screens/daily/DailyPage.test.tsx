import { fireEvent, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { soloWords } from "@/features/daily/words";
import { show } from "@/testing/show";
import { FakeTavern } from "@/testing/tavern";
import DailyPage from "./DailyPage";

test("a page that was left open overnight offers the new day's game", async () => {
  const words = soloWords();
  const tavern = new FakeTavern();
  const diary = { streak: 0, longest_streak: 0, best: 0, clubs: [] };
  tavern.routes["GET /daily/2027-01-01"] = { ...diary, day: "2027-01-01", given_up: true };
  tavern.routes["GET /daily/2027-01-02"] = { ...diary, day: "2027-01-02" };
  vi.setSystemTime(new Date("2027-01-01T22:00"));
  await show(<DailyPage />, { at: "daily" });
  await screen.findByText(words.givenUp);

  vi.setSystemTime(new Date("2027-01-02T08:00"));
  fireEvent(document, new Event("visibilitychange"));
  await screen.findByRole("button", { name: words.play });
  expect(screen.queryByText(words.givenUp)).toBeNull();
});

test.each([
  ["2026-12-31", "You did not play on this day."],
  ["2027-01-02", "This day’s game has not begun yet."],
])("on New Year's Day, the page of %s says: %s", async (day, sentence) => {
  const diary = { day, streak: 0, longest_streak: 0, best: 0, clubs: [] };
  new FakeTavern().routes[`GET /daily/${day}`] = diary;
  vi.setSystemTime(new Date("2027-01-01T22:00"));
  await show(<DailyPage day={day} />, { at: `daily/${day}` });
  expect(await screen.findByText(sentence)).toBeTruthy();
});
