import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { local } from "@/kit/browser/storage";
import { show } from "@/testing/show";
import { FakeTavern, Refusal } from "@/testing/tavern";
import { fromQuery, toQuery } from "./bench";
import BenchPage from "./BenchPage";

const LUCKY = "2*Lucky & co=10:1:1:1:1:1";
const BEST = [LUCKY, "crown", "crown", "plain", "plain", "plain"];
const BENCH = { owned: [LUCKY, "crown", "crown"], rival: Array(6).fill("abbot"), target: 2000 };

function weighing() {
  const tavern = new FakeTavern();
  tavern.routes["GET /dice"] = { dice: [], charms: [] };
  tavern.routes["POST /dice/best"] = { dice: BEST, farkle: 0.012, turn: 876.5 };
  tavern.routes["POST /dice/worth"] = { dice: BEST, farkle: 0.012, turn: 876.5 };
  tavern.routes["POST /odds"] = ({ loadouts }) => ({
    chances: loadouts[0][0] === LUCKY ? [0.4, 0.6] : [0.7, 0.3],
  });
  return tavern;
}

test("a bench survives its link", () => {
  expect(fromQuery(toQuery(BENCH))).toEqual(BENCH);
});

test("a link shows the best six, and their chance from either seat", async () => {
  const tavern = weighing();
  await show(<BenchPage />, { at: `bench${toQuery(BENCH)}` });
  await screen.findByText("877");
  await screen.findByText("40%");
  await screen.findByText("30%");
  expect(tavern.requests.find(({ route }) => route === "POST /dice/best")?.body).toEqual({
    owned: { [LUCKY]: 1, crown: 2 },
    rules: { dice_budget: 0 },
  });
});

test("dice that never farkle are told so, and are not called wrong", async () => {
  const endless = Object.assign(new Refusal("bad_dice"), { why: { reason: "endless_turn" } });
  weighing().routes["POST /dice/best"] = endless;
  await show(<BenchPage />, { at: `bench${toQuery(BENCH)}` });
  await screen.findByText(/^Some of these dice have weights of 0, and can be thrown for ever/);
});

test("changing a friend's bench changes the address, and leaves one's own alone", async () => {
  weighing();
  local.write("bench", "?own=1*glove");
  const user = await show(<BenchPage />, { at: `bench${toQuery(BENCH)}` });
  await user.click(screen.getByLabelText(/One fewer.*Crown/));
  expect(fromQuery(location.search).owned).toEqual([LUCKY, "crown"]);
  expect(local.read("bench", "")).toBe("?own=1*glove");
});

test.each(["Back", "Done"])("%s closes the shelves, and what was added stays", async (way) => {
  weighing();
  const user = await show(<BenchPage />, { at: `bench${toQuery(BENCH)}` });
  await user.click(screen.getByText("Add dice"));
  await user.click(await screen.findByRole("button", { name: /^2\*Lucky/ }));
  const wentBack = new Promise((done) => addEventListener("popstate", done, { once: true }));
  if (way === "Back") history.back();
  else await user.click(screen.getByText("Done"));
  await wentBack;
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  await waitFor(() => expect(fromQuery(location.search).owned).toHaveLength(4));
  screen.getByText("Dice on the bench: 4.");
});
