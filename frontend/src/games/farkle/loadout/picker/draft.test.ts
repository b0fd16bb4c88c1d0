import { expect, test } from "vitest";
import { afterHearing, afterPick, draftOf } from "./draft";

const [none, one, two] = [
  ["plain", "plain"],
  ["crown", "plain"],
  ["crown", "glove"],
];

test("a late answer doesn't undo a later pick", () => {
  const draft = afterPick(afterPick(draftOf(none), one), two);
  expect(afterHearing(draft, none)).toBe(draft);
  expect(afterHearing(draft, one).dice).toEqual(two);
});

test("what another device picks is shown, even if it was once picked here", () => {
  const settled = afterHearing(afterPick(afterPick(draftOf(none), one), two), two);
  expect(afterHearing(settled, one).dice).toEqual(one);
});
