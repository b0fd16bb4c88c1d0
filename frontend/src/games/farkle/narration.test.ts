import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { farkle, seats } from "@/testing/fixtures";
import type { TableEvent } from "@/protocol";
import { Words } from "@/kit/ui";
import { narrate } from "./narration";

function page(event: TableEvent, state = farkle()) {
  return renderToStaticMarkup(
    createElement(Words, {
      children: narrate(event, state) ?? "",
    }),
  ).replace(/<\/?span>| translate="no"/g, "");
}

test.each<[TableEvent, string]>([
  [{ type: "rolled", player: "a", dice: [1, 5, 2] }, "<bdi>Ada</bdi> throws 1, 5, 2."],
  [
    { type: "banked", player: "b", points: 650, score: 900 },
    "<bdi>Bo</bdi> banks 650, and has 900.",
  ],
  [
    { type: "farkled", player: "b", lost: 0, penalty: 500 },
    "Farkle! Nothing for <bdi>Bo</bdi>. The third in a row costs 500 more.",
  ],
  [{ type: "tied", players: ["a", "b"] }, "A tie! <bdi>Ada</bdi> and <bdi>Bo</bdi> throw again."],
  [{ type: "away", player: "gone" }, "<bdi>Someone</bdi> has stepped away."],
  [{ type: "timed_out", player: "b" }, "Time is up for <bdi>Bo</bdi>: the house makes one move."],
  [
    { type: "overtime", players: ["a", "b"], score: 2000 },
    "Overtime! <bdi>Ada</bdi> and <bdi>Bo</bdi> reached 4000, so they play on from half: 2000. The others are out.",
  ],
  [{ type: "chat", player: "a", name: "Ada", text: "Hello" }, ""],
  [{ type: "from_a_newer_server" } as unknown as TableEvent, ""],
])("%j", (event, markup) => {
  expect(page(event)).toBe(markup);
});

test("a name stays text, and inside its own isolation", () => {
  const state = farkle({ players: seats(2, { a: { name: "<i>\u2069ليلى" } }) });
  expect(page({ type: "returned", player: "a" }, state)).toBe("<bdi>&lt;i&gt;ليلى</bdi> is back.");
});

test("an heir is named, whether the event means the seat or the person", () => {
  const state = farkle({
    players: seats(2, { b: { owner: "phone", name: "Heir" } }),
    watchers: [{ id: "b", name: "Old" }],
  });
  expect(page({ type: "hot_dice", player: "b" }, state)).toContain("<bdi>Heir</bdi>");
  expect(page({ type: "host_changed", player: "phone" }, state)).toContain("<bdi>Heir</bdi>");
  expect(page({ type: "away", player: "phone" }, state)).toContain("<bdi>Heir</bdi>");
  expect(page({ type: "host_changed", player: "b" }, state)).toContain("<bdi>Old</bdi>");
});
