import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { show } from "@/testing/show";
import { FakeTavern, Refusal, ROOM } from "@/testing/tavern";
import { Invitation } from "./Invitation";

const TABLE = { room: ROOM, host: "Ada", kind: "farkle", preset: "sprint", players: 2, seats: 12 };

async function knockAt(changes) {
  const tavern = new FakeTavern();
  tavern.routes[`GET /tables/${ROOM}`] = { ...TABLE, ...changes };
  const user = await show(<Invitation room={ROOM} absence="stranger" />, { at: `r/${ROOM}` });
  return { tavern, user };
}

test("a latecomer to a tournament's table taps their name, and is promised no chair", async () => {
  const fixture = { tournament: "t1", round: 2, table: 5, members: ["m1", "m2"] };
  const { tavern, user } = await knockAt({ playing: true, fixture, drawn: ["Ada", "Zoë B."] });
  tavern.on("join", () => new Refusal("name_at_table"));
  await screen.findByRole("heading", { name: "Round 2 · Table 5" });
  expect(screen.queryByText(/chair|12 seats/)).toBeNull();
  await user.click(screen.getByRole("button", { name: "Zoë B." }));
  const question = await screen.findByRole("dialog", { name: "Is that you?" });
  // The name may be that of a scorer who doesn't play.
  expect(question.textContent).toMatch(/is already at this table\.Yes, that’s me/);
  expect(tavern.heard("join")).toMatchObject([{ room: ROOM, name: "Zoë B." }]);
});

test("nobody is told to have a daily game unlocked", async () => {
  await knockAt({ locked: true, daily: true });
  await screen.findByText(/someone’s daily game/);
  expect(screen.queryByRole("button", { name: "Join Game" })).toBeNull();
});

test.each([
  [{ playing: true }, true],
  [{ playing: true, for_coins: true }, false],
])("a latecomer to %o is promised a chair: %s", async (changes, promised) => {
  await knockAt(changes);
  await screen.findByRole("button", { name: "Watch" });
  expect(Boolean(screen.queryByText(/draw up a chair/))).toBe(promised);
});

test("a game that began while the visitor typed may be for coins, so no chair is promised", async () => {
  const { tavern, user } = await knockAt({});
  tavern.on("join", () => new Refusal("wrong_phase"));
  await user.type(await screen.findByLabelText("Your name"), "Cy{Enter}");
  await screen.findByRole("button", { name: "Watch" });
  expect(screen.queryByText(/draw up a chair/)).toBeNull();
});
