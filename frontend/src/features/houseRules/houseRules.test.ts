import { expect, test } from "vitest";
import { fromQuery, gameName, toQuery } from "./houseRules";

test("a link carries numbers, words, switches, lines, the name and the note unchanged", () => {
  const game = {
    preset: "classic",
    rules: { target: 5000, ending: "first", exact: true, opening: 0, lines: "111=1100, 35=150" },
    rules_name: "1984",
    rules_note: "Off the table & you're out: 100% ليلى",
  };
  expect(fromQuery(`${toQuery(game)}&utm_source=chat`)).toEqual(game);
});

test("a link from the first release means what it did", () => {
  expect(fromQuery("?preset=classic&dice=5&opening_die=false&full_straight=0")).toEqual({
    preset: "classic",
    rules: { dice: 5, opening_die: false, full_straight: 0 },
  });
});

test("an address without a preset carries no rules", () => {
  expect(fromQuery("?utm_source=chat")).toBeUndefined();
});

test("the order of play is no house rule, and a family's name for the game comes first", () => {
  expect(gameName({ preset: "rush", rules: { seating: "as_seated" } })).toBe("Rush");
  expect(gameName({ preset: "rush", rules: { exact: true } })).toBe("Rush, with house rules");
  expect(gameName({ preset: "rush", rules_name: "Nan's" })).toBe("Nan's");
});
