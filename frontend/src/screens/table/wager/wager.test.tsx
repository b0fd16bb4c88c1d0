import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";
import { TablePage } from "../TablePage";
import { wagerWords } from "./words";

const LOBBY = farkle({ phase: "lobby", players: seats(2), waiting_for: [] });
const words = wagerWords();

async function sitAt(state) {
  const tavern = new FakeTavern();
  tavern.routes["GET /road"] = { purse: 20 };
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
  const wager = { coins: 7, pledges: { b: { id: "p", player: "b", table: ROOM, coins: 7 } } };
  const { tavern, user } = await sitAt({ ...LOBBY, wager });
  await user.click(await screen.findByRole("button", { name: words.match(7) }));
  expect(tavern.heard("wager").map(({ coins }) => coins)).toEqual([7]);
  await tavern.lay(LOBBY);
  await screen.findByText(words.calledOff);
});
