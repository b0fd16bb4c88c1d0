import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { slowWords } from "@/features/slow/words";
import { t } from "@/kit/i18n";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";
import { TablePage } from "../TablePage";
import { wagerWords } from "./words";

const LOBBY = farkle({ phase: "lobby", players: seats(2), waiting_for: [] });
const PLEDGE = { id: "p", player: "b", table: ROOM, coins: 7 };
const OFFERED = { ...LOBBY, wager: { coins: 7, pledges: { b: PLEDGE } } };
const words = wagerWords();

async function sitAt(state, purse = 20) {
  const tavern = new FakeTavern();
  tavern.routes["GET /road"] = { purse };
  await tavern.lay(state);
  const user = await show(<TablePage room={ROOM} Door={() => null} />, { at: `r/${ROOM}` });
  return { tavern, user };
}

test("an offer is of coins that the purse holds", async () => {
  const { tavern, user } = await sitAt(LOBBY);
  await user.click(await screen.findByRole("button", { name: words.title }));
  await screen.findByText("Purse: 20 coins.");
  const amount = screen.getByLabelText(words.amount);
  await user.type(amount, "0{Enter}");
  await screen.findByText(words.outOfRange(20));
  await user.clear(amount);
  await user.type(amount, " 12 {Enter}");
  expect(tavern.heard("wager").map(({ coins }) => coins)).toEqual([12]);
});

test("the other matches an offer, and is told when it is off", async () => {
  const { tavern, user } = await sitAt(OFFERED);
  await user.click(await screen.findByRole("button", { name: words.match(7) }));
  expect(tavern.heard("wager")).toMatchObject([{ coins: 7, answers: PLEDGE.id }]);
  await tavern.lay(LOBBY);
  await screen.findByText(words.calledOff);
});

test("a light purse answers an offer with what it holds", async () => {
  const { tavern, user } = await sitAt(OFFERED, 3);
  await user.click(await screen.findByRole("button", { name: words.offerLess(3) }));
  expect(tavern.heard("wager").map(({ coins }) => coins)).toEqual([3]);
});

test("an empty purse can only decline, and is offered no wager", async () => {
  const { tavern } = await sitAt(OFFERED, 0);
  await screen.findByText(words.empty);
  const buttons = screen.getByLabelText(words.title).querySelectorAll("button");
  expect([...buttons].map((each) => each.textContent)).toEqual([words.decline]);

  const askings = () => tavern.requests.filter(({ route }) => route === "GET /road").length;
  const before = askings();
  await tavern.lay(LOBBY);
  await waitFor(() => expect(askings()).toBeGreaterThan(before));
  await waitFor(() => expect(screen.queryByRole("button", { name: words.title })).toBeNull());
});

test("the host is offered nothing that a game for coins refuses", async () => {
  const wager = { coins: 7, pledges: { a: { ...PLEDGE, player: "a" }, b: PLEDGE } };
  const playing = farkle({ players: seats(2), watchers: [{ id: "c", name: "Cy" }] });
  const { tavern, user } = await sitAt(playing);
  await user.click(await screen.findByRole("button", { name: t.app.menu.title }));
  const refused = [
    t.app.menu.pause,
    t.app.people.chairNext,
    t.app.people.remove(playing.players[1].name),
    slowWords().pace.slow,
  ];
  for (const name of refused) await screen.findAllByRole("button", { name });
  await tavern.lay({ ...playing, wager });
  await screen.findByText(words.agreed(14));
  for (const name of refused) expect(screen.queryByRole("button", { name })).toBeNull();
});
