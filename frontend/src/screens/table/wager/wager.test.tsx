import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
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
  expect(tavern.heard("wager").map(({ coins }) => coins)).toEqual([7]);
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
