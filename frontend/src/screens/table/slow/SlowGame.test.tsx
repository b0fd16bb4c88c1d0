import { screen, within } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { slowWords } from "@/features/slow/words";
import { t } from "@/kit/i18n";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, ROOM } from "@/testing/tavern";
import { TablePage } from "../TablePage";

const HOUR = 3_600_000;
const LOBBY = farkle({ phase: "lobby", players: seats(2), waiting_for: [] });
const words = slowWords();

async function sitAt(state, prepare?: (tavern: FakeTavern) => unknown) {
  const tavern = new FakeTavern();
  prepare?.(tavern);
  await tavern.lay(state);
  const user = await show(<TablePage room={ROOM} Door={() => null} />, { at: `r/${ROOM}` });
  return { tavern, user };
}

function turnOf(player: string, points: number, hoursAgo: number) {
  const events = [
    { type: "kept", player, dice: [1], points },
    { type: "banked", player, points, score: points },
  ];
  return { at: Date.now() - hoursAgo * HOUR, events };
}

function remark(seq: number, text: string, hoursAgo: number) {
  const event = { type: "chat", player: "b", name: "Bo", text };
  return { seq, at: Date.now() - hoursAgo * HOUR, event };
}

test("each pace puts the others away", async () => {
  const { tavern, user } = await sitAt({ ...LOBBY, rules: { turn_clock: 30 } });
  await user.click(await screen.findByRole("button", { name: t.app.lobby.settings }));
  for (const name of [words.pace.slow, words.pace.ease, t.game.notices.seconds(15)])
    await user.click(await screen.findByRole("button", { name }));
  expect(tavern.heard("configure").map(({ patient, rules }) => [patient, rules])).toEqual([
    [true, { turn_clock: 0 }],
    [false, { turn_clock: 0 }],
    [false, { turn_clock: 15 }],
  ]);
});

test("whoever returns is told the turns since theirs, when, and what was said", async () => {
  const moves = [turnOf("b", 50, 70), turnOf("a", 100, 60), turnOf("b", 350, 3.5)];
  const chat = [remark(1, "Old news", 65), remark(2, "Good night", 49)];
  const { tavern } = await sitAt(farkle({ patient: true }), (tavern) =>
    tavern.on("recall", () => ({ type: "tale", seq: 2, moves, chat })),
  );
  const recap = await screen.findByRole("list", { name: words.sinceYourTurn });
  const lines = within(recap).getAllByRole("listitem");
  expect(lines.map((line) => line.textContent)).toEqual([
    expect.stringMatching(/Good night.*2 days ago/),
    expect.stringMatching(/350.*3 hr\. ago/),
  ]);
  await screen.findByRole("button", { name: t.app.chat.unread(2) });

  await tavern.lay(farkle({ patient: true }), [{ type: "rolled", player: "a", dice: [1] }]);
  expect(screen.queryByText(words.sinceYourTurn)).toBeNull();
});

test("whoever finds the game won is told that their rival left", async () => {
  const events = [
    { type: "left", player: "b", name: "Bo" },
    { type: "won", player: "a", score: 0 },
  ];
  await sitAt(farkle({ patient: true, phase: "finished", winners: ["a"] }), (tavern) =>
    tavern.on("recall", () => ({ type: "tale", seq: 2, moves: [{ events }] })),
  );
  const recap = await screen.findByRole("list", { name: words.soFar });
  expect(recap.textContent).toMatch(/Bo.* goes out into the night.*Ada.* wins/);
});

test("after one's turn there is a nudge, and the way to the next game", async () => {
  const share = vi.fn(async () => {});
  Object.defineProperty(navigator, "share", { value: share, configurable: true });
  const tables = [ROOM, "NEXT22"].map((room) => ({ room, your_turn: true, rivals: [] }));
  const { user } = await sitAt(farkle({ patient: true, waiting_for: ["b"] }), (tavern) => {
    tavern.routes["GET /me"] = { tables };
    tavern.routes["GET /info"] = { invite: "tunnel", invite_url: "https://today.test" };
  });
  const next = await screen.findByRole("link", { name: words.next(1) });
  expect(next.getAttribute("href")).toMatch(/r\/NEXT22$/);
  await user.click(screen.getByRole("button", { name: /Nudge/ }));
  expect(share).toHaveBeenCalledWith({
    text: `${words.nudge.line("Bo")} https://today.test/r/${ROOM}`,
  });
});

test("someone who waits to get their seat back is not offered to nudge themselves", async () => {
  const watchers = [{ id: "w", name: "Bo 2", claims: "b" }];
  await sitAt(farkle({ patient: true, waiting_for: ["b"], watchers }), (tavern) => {
    tavern.me = "w";
  });
  await screen.findByLabelText(words.pace.slow);
  expect(screen.queryByRole("button", { name: /Nudge/ })).toBeNull();
});
