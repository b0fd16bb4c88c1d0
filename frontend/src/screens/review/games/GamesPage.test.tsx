import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { show } from "@/testing/show";
import { FakeTavern } from "@/testing/tavern";
import GamesPage from "./GamesPage";

const GAME = { game: "g1", seat: "a", preset: "sprint", ended: 1e12, won: false, rivals: ["Bo"] };

async function showGames(games: () => object[]) {
  const tavern = new FakeTavern();
  const me = {
    player: "a",
    has_profile: true,
    name: "",
    played: 1,
    wins: 0,
    clubs: [],
    tables: [],
  };
  tavern.routes["GET /me"] = () => ({ ...me, games: games() });
  await show(<GamesPage />, { at: "games" });
  return tavern;
}

test("Ten turns is listed by that name with its score, against nobody", async () => {
  const rules = { opening_die: false, turns: 10 };
  await showGames(() => [{ ...GAME, rules, rivals: [], score: 5150 }]);
  const line = await screen.findByRole("link", { name: /Ten turns.*5150 points/ });
  expect(line.textContent).not.toMatch(/against|Won|Lost|Sprint/);
});

test("games with no grade are listed without an empty chart or puzzles", async () => {
  await showGames(() => [{ ...GAME, score: 2100 }]);
  await screen.findByRole("link", { name: /2100 points/ });
  expect(screen.queryByText(/Your accuracy|No mistakes/)).toBeNull();
});

test("while the server grades, the page waits for it and asks for no review", async () => {
  let game: object = { ...GAME, grading: true };
  const tavern = await showGames(() => [game]);
  await screen.findByText(/Looking through your games/);
  expect(screen.queryByText(/No mistakes/)).toBeNull();

  game = { ...GAME, grade: { accuracy: 91, exact: true, mistakes: [] } };
  await screen.findByText(/No mistakes/);
  const routes = tavern.requests.map(({ route }) => route);
  expect(routes.filter((route) => route.includes("/games"))).toEqual([]);
});
