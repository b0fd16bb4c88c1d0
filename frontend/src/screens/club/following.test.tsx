import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { session } from "@/kit/server/connection";
import { show } from "@/testing/show";
import { FakeTavern } from "@/testing/tavern";
import ClubPage from "./ClubPage";

const ADA = { id: "m1", name: "Ada", games: 0, wins: 0, keeper: true };
const TABLE = { room: "KXQ7MD", players: ["Bo"], scores: [350], members: [], playing: true };
const VIEW = {
  tag: "t",
  name: "Sundays",
  rules: { preset: "classic" },
  members: [ADA],
  seasons: [{ number: 1 }],
  games: 0,
  tables: [],
  at_tables: [],
  you: "m1",
};

async function atTheClub(tv = false) {
  const tavern = new FakeTavern();
  tavern.routes["GET /clubs/l"] = VIEW;
  tavern.routes["GET /clubs/l/games"] = { games: [] };
  for (const type of ["follow_club", "unfollow_club", "close_table"])
    tavern.on(type, () => ({ type: "club", club: "l" }));
  const user = await show(<ClubPage link="l" tv={tv} />);
  await screen.findByText("Sundays");
  await waitFor(() => expect(tavern.heard("follow_club")).toHaveLength(1));
  await tavern.say({ type: "club_news", club: "l", view: VIEW });
  return { tavern, user };
}

test("a television hears of changes, on each new socket too, and reads the club once", async () => {
  const { tavern } = await atTheClub(true);
  await tavern.say({ type: "club_news", club: "l", view: { ...VIEW, name: "Mondays" } });
  await tavern.say({ type: "club_tables", club: "l", at_tables: [TABLE] });
  screen.getByText("Mondays");
  screen.getByText("350");
  session.restart();
  await waitFor(() => expect(tavern.heard("follow_club")).toHaveLength(2));
  expect(tavern.requests.filter(({ route }) => route === "GET /clubs/l")).toHaveLength(1);
});

test("a removed member is told, and no longer sees the club", async () => {
  const { tavern } = await atTheClub();
  await tavern.say({ type: "club_lost", club: "l", reason: "removed" });
  screen.getByText("You are no longer in this club");
  expect(screen.queryByText("Sundays")).toBeNull();
});

test("a keeper closes a table, after being asked", async () => {
  const { tavern, user } = await atTheClub();
  await tavern.say({ type: "club_tables", club: "l", at_tables: [TABLE] });
  await user.click(screen.getByText("As keeper"));
  await user.click(screen.getByRole("button", { name: "Close the table" }));
  expect(tavern.heard("close_table")).toEqual([]);
  await user.click(
    within(screen.getByRole("dialog")).getByRole("button", { name: "Close the table" }),
  );
  await waitFor(() => expect(tavern.heard("close_table")).toMatchObject([{ room: "KXQ7MD" }]));
});
