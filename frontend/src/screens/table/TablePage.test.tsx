import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { farkle, highRoll, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, Refusal, ROOM } from "@/testing/tavern";
import { t } from "@/kit/i18n";
import { TablePage } from "./TablePage";

async function sitAt(state, me = "a") {
  const tavern = new FakeTavern();
  tavern.me = me;
  await tavern.lay(state);
  const user = await show(<TablePage room={ROOM} Door={() => null} />, { at: `r/${ROOM}` });
  return { tavern, user };
}

async function openMenu(user) {
  await user.click(await screen.findByRole("button", { name: t.app.menu.title }));
  return within(await screen.findByRole("dialog"));
}

const LOBBY = farkle({ phase: "lobby", players: seats(2), waiting_for: [] });

test("a guest in the lobby is told who starts, and can't choose the game", async () => {
  const { tavern, user } = await sitAt(LOBBY, "b");
  await screen.findByText(t.app.lobby.hostStarts("Ada"));
  expect(screen.queryByText(t.app.lobby.start)).toBeNull();
  await user.click(screen.getByText(t.game.presets.rush));
  expect(tavern.heard("configure")).toEqual([]);
});

test("the order of play goes along to another game, if that has one", async () => {
  const { tavern, user } = await sitAt({ ...LOBBY, rules: { opening_die: false } });
  await user.click(await screen.findByText(t.game.presets.rush));
  await user.click(screen.getByText(t.game.presets.high_roll));
  expect(tavern.heard("configure").map(({ preset, rules }) => [preset, rules])).toEqual([
    ["rush", { opening_die: false }],
    ["high_roll", undefined],
  ]);
});

test("the host pauses from the menu, which stays open to show a refusal", async () => {
  const { tavern, user } = await sitAt(farkle());
  tavern.on("pause", () => new Refusal("not_host"));
  const menu = await openMenu(user);
  await user.click(menu.getByText(t.app.menu.pause));
  await menu.findByText(t.app.refusal.not_host);
  expect(tavern.heard("pause")).toMatchObject([{ paused: true }]);
});

test("High Roll's menu has no pause, hints or seal, and leads back to Farkle's lobby", async () => {
  const { tavern, user } = await sitAt(highRoll());
  const menu = await openMenu(user);
  expect(menu.queryByText(t.app.menu.pause)).toBeNull();
  expect(menu.queryByLabelText(t.app.lobby.hints)).toBeNull();
  expect(menu.queryByText(t.app.lobby.sealWhy)).toBeNull();
  await user.click(menu.getByText(t.app.menu.changeGame));
  expect(tavern.heard("configure")).toMatchObject([{ preset: "sprint" }]);
});
