import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";
import { TablePage } from "../TablePage";

const [ada, guest] = seats(2);
const CLUB = { club_tag: "t", club_name: "Sundays", players: [{ ...ada, member: "m1" }, guest] };

async function sitAt(changes, me) {
  const tavern = new FakeTavern();
  tavern.me = me;
  await tavern.lay(farkle({ ...CLUB, waiting_for: [], ...changes }));
  await show(<TablePage room={ROOM} />, { at: `r/${ROOM}` });
}

test("a guest in a club's lobby is marked, and told that the game won't count", async () => {
  await sitAt({ phase: "lobby" }, guest.id);
  expect((await screen.findByRole("note")).textContent).toBe(
    "You are a guest here, so this game won’t count for any member of Sundays.",
  );
  const rows = within(screen.getByRole("list", { name: "Players" })).getAllByRole("listitem");
  expect(rows.map((row) => row.textContent.includes("guest"))).toEqual([false, true]);
});

test("at the end, the members are told who was a guest", async () => {
  await sitAt({ phase: "finished", winners: [ada.id] }, ada.id);
  expect((await screen.findByRole("note")).textContent).toContain(`Guests: ${guest.name}.`);
});

test("a table of no club has no guests", async () => {
  await sitAt({ phase: "lobby", club_tag: undefined }, guest.id);
  expect((await screen.findByRole("list", { name: "Players" })).textContent).not.toContain("guest");
  expect(screen.queryByRole("note")).toBeNull();
});
