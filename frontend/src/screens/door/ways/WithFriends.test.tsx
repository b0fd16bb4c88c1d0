import { cleanup, fireEvent, screen } from "@testing-library/react";
import { beforeEach, expect, test } from "vitest";
import { t } from "@/kit/i18n";
import { farkle } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, Refusal, ROOM } from "@/testing/tavern";
import { Invitation } from "../Invitation";
import { WithFriends } from "./WithFriends";

const words = t.app.door;

let tavern: FakeTavern;
beforeEach(async () => {
  tavern = new FakeTavern();
  await tavern.lay(farkle({ phase: "lobby" }));
});

test("a pasted link joins its table, and Enter beside the name opens no other", async () => {
  const user = await show(<WithFriends />, { at: "friends" });
  await user.type(screen.getByLabelText(words.code), `https://x.example/r/${ROOM.toLowerCase()}`);
  await user.type(screen.getByLabelText(words.name), " Ada {Enter}");
  expect(tavern.heard("join")).toMatchObject([{ room: ROOM, name: "Ada" }]);
  expect(tavern.heard("create")).toEqual([]);
  expect(location.pathname).toBe(`/r/${ROOM}`);
});

test("the rules that came in the link go to the table that is opened", async () => {
  const user = await show(<WithFriends />, { at: "friends?preset=rush&opening=500&utm=chat" });
  await user.type(screen.getByLabelText(words.name), "Ada{Enter}");
  const [{ preset, rules }] = tavern.heard("create");
  expect({ preset, rules }).toEqual({ preset: "rush", rules: { opening: 500 } });
});

test("a refusal for want of a passphrase brings up its field", async () => {
  tavern.on("create", () => new Refusal("wrong_passphrase"));
  const user = await show(<WithFriends />, { at: "friends" });
  expect(screen.queryByLabelText(words.passphrase)).toBeNull();
  await user.type(screen.getByLabelText(words.name), "Ada{Enter}");
  await user.type(await screen.findByLabelText(words.passphrase), "mead{Enter}");
  expect(tavern.heard("create").map(({ passphrase }) => passphrase)).toEqual([undefined, "mead"]);
});

test("the open tables are read again on coming back to the tab", async () => {
  const hostedBy = (host) => ({
    tables: [{ room: ROOM, host, preset: "rush", players: 1, seats: 4 }],
    high_roll_players: 0,
  });
  tavern.routes["GET /tables"] = hostedBy("Bo");
  await show(<WithFriends />, { at: "friends" });
  await screen.findByText(words.hostsTable("Bo"));
  tavern.routes["GET /tables"] = hostedBy("Cy");
  fireEvent(document, new Event("visibilitychange"));
  await screen.findByText(words.hostsTable("Cy"));
});

test("a name that was typed goes along to a listed table, which promises no thirteenth chair", async () => {
  const full = { room: ROOM, host: "Bo", preset: "rush", players: 12, seats: 12 };
  tavern.routes[`GET /tables/${ROOM}`] = full;
  const user = await show(<WithFriends />, { at: "friends" });
  await user.clear(screen.getByLabelText(words.name));
  await user.type(screen.getByLabelText(words.name), "Dagny");
  cleanup();
  await show(<Invitation room={ROOM} absence="stranger" />);
  expect((await screen.findByLabelText<HTMLInputElement>(words.name)).value).toBe("Dagny");
  expect(screen.queryByText(words.watchWhy)).toBeNull();
});

test("'Play on this device' stays open over a long name, or too many for the game", async () => {
  const user = await show(<WithFriends />, { at: "friends" });
  await user.click(screen.getByText(words.device));
  await user.type(screen.getByLabelText(words.player(2)), `${"o".repeat(25)}{Enter}`);
  expect(screen.getByRole("alert").textContent).toContain("too long");
  await user.clear(screen.getByLabelText(words.player(2)));
  await user.click(screen.getByRole("button", { name: "3" }));
  await user.selectOptions(screen.getByLabelText(words.game), "duel");
  await user.click(screen.getByText(words.firstThrow));
  screen.getByText(t.app.refusal.too_many_players);
  expect(tavern.heard("create")).toEqual([]);
});
