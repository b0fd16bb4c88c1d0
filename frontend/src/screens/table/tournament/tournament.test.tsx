import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { route, useRoute } from "@/kit/navigation/router";
import { player } from "@/kit/net/identity";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";
import { TablePage } from "../TablePage";

const LINK = "c".repeat(32);
const FIXTURE = { tournament: "t1", round: 1, table: 2, members: ["m1", "m2"] };
const OVER = { phase: "finished", waiting_for: [], winners: ["a"], game: "g1" };

function Page() {
  return useRoute().page === "table" && <TablePage room={ROOM} Door={() => null} />;
}

async function sitAt(changes, clubs = [{ tag: "tag", club: LINK, name: "The Swan" }]) {
  const tavern = new FakeTavern();
  const state = farkle({ players: seats(2), club_tag: "tag", fixture: FIXTURE, ...changes });
  tavern.routes["GET /me"] = { player: "a", clubs, tables: [] };
  await tavern.lay(state);
  await show(<Page />, { at: `r/${ROOM}` });
  return { tavern, close: () => tavern.lay({ ...state, players: [] }, [{ type: "closed" }]) };
}

test("the next round takes a member from their finished table to the tournament", async () => {
  const { close } = await sitAt(OVER);
  await screen.findByRole("link", { name: "Back to the tournament" });
  await screen.findByRole("link", { name: /Review/ });
  await close();
  await waitFor(() => expect(route.get()).toMatchObject({ link: LINK, tournament: "t1" }));
});

test("so it does if their phone slept until the table had gone", async () => {
  const { tavern } = await sitAt(OVER);
  await screen.findByRole("link", { name: "Back to the tournament" });
  const server = { now: Date.now(), version: "1", build: "1" };
  await tavern.say({ type: "welcome", player: "a", token: "token", ...server });
  await waitFor(() => expect(route.get()).toMatchObject({ link: LINK, tournament: "t1" }));
});

test("someone who came by the table's code is told where to look next", async () => {
  const { close } = await sitAt({}, []);
  await screen.findByText("Round 1 · Table 2");
  await close();
  await screen.findAllByText(/The draw shows where you play next/);
  expect(route.get().page).toBe("door");
  expect(player.lastRoom()).toBe("");
});

test("a scorer whose phone slept is told that another may have taken over", async () => {
  const { tavern } = await sitAt({ real_dice: true, phase: "lobby", waiting_for: [] });
  await screen.findByRole("link", { name: "Back to the tournament" });
  const server = { now: Date.now(), version: "1", build: "1" };
  await tavern.say({ type: "welcome", player: "a", token: "token", ...server });
  await screen.findAllByText(/Another phone has taken over/);
});

test("its host is offered no rules to change and no chair to give", async () => {
  const players = seats(2).map((seat) => ({ ...seat, loadout: Array(6).fill("plain") }));
  const watchers = [{ id: "w", name: "Bo", claims: "b" }];
  await sitAt({ phase: "lobby", waiting_for: [], dice_budget: 100, players, watchers });
  await screen.findByRole("button", { name: "Pick your dice" });
  await screen.findAllByRole("button", { name: "Yes, seat them" });
  expect(screen.queryAllByRole("button", { name: /^Allow|chair/ })).toEqual([]);
});
