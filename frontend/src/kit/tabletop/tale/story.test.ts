import { expect, test } from "vitest";
import { newStory, withLine, withLog, type Story } from "./story";

const told = (text: string) => ({ kind: "rolled" as const, text, tell: () => text });
const texts = (story: Story) => story.lines.map((line) => line.text);
const heard = withLine(
  withLine(
    newStory(() => "welcome"),
    told("four"),
    4,
  ),
  told("nine"),
  9,
);

test("the log fills the gaps, and what came after it stays", () => {
  const story = withLog(heard, ["four", "six"].map(told), 8, 9);
  expect(texts(story)).toEqual(["four", "six", "nine"]);
  expect(new Set(story.lines.map((line) => line.id)).size).toBe(3);
});

test("a move that was still being shown is not told twice", () => {
  const story = withLog(heard, ["four", "nine", "ten"].map(told), 10, 10);
  expect(texts(withLine(story, told("ten"), 10))).toEqual(["four", "nine", "ten"]);
});

test("what a restored server has forgotten is forgotten here", () => {
  const story = withLog(heard, [told("four")], 5, 5);
  expect(texts(withLine(story, told("six"), 6))).toEqual(["four", "six"]);
});
