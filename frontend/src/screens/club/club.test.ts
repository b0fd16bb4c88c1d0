import { describe, expect, test } from "vitest";
import { dayOf } from "@/kit/i18n/days";
import { player } from "@/kit/net/identity";
import { borrowName } from "./members/borrowName";
import { findByName, matching, namesIn, spellsOut } from "./members/names";
import { figuresOf, leadersOf, withPlaces, sortedBy, formatFigure } from "./standings/figures";
import { plot } from "./standings/plot";

describe("finding a name", () => {
  const people = ["Malin", "Alma", "Zoë Ann", "Бабушка"].map((name) => ({ name }));

  test("case, spaces and the way an accent is encoded don't make another name", () => {
    expect(findByName(people, "  zoe\u0308   ANN ")?.name).toBe("Zoë Ann");
    expect(findByName(people, "БАБУШКА")?.name).toBe("Бабушка");
    expect(findByName(people, "Zoe Ann")).toBeUndefined();
  });

  test("a search passes over accents, and puts beginnings first", () => {
    expect(matching(people, "zoe")).toEqual([{ name: "Zoë Ann" }]);
    expect(matching(people, "al")).toEqual([{ name: "Alma" }, { name: "Malin" }]);
    expect(matching(people, "")).toEqual(people);
  });
});

describe("the standings", () => {
  const rows = withPlaces([
    { id: "m1", name: "Ada", games: 4, wins: 2, rating: 1040, farkle_rate: 0.3 },
    { id: "m2", name: "Bo", games: 3, wins: 2, rating: 1040 },
    { id: "m3", name: "Cy", games: 4, wins: 0, rating: 950, farkle_rate: 0 },
    { id: "m4", name: "Di", games: 0, wins: 0 },
  ]);

  test("equals share a place, and who hasn't played has none", () => {
    expect(rows.map(({ place }) => place)).toEqual([1, 1, 3, undefined]);
  });

  test("all who are level lead", () => {
    expect(leadersOf(rows).map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  });

  test("a figure that nobody has gets no column", () => {
    expect(figuresOf(rows)).toEqual(["wins", "games", "rating", "farkle_rate"]);
  });

  test("the fewest farkles lead, and an unknown figure is not a zero", () => {
    const names = sortedBy("farkle_rate", rows).map(({ name }) => name);
    expect(names).toEqual(["Cy", "Ada", "Bo", "Di"]);
    expect([formatFigure("farkle_rate", 0), formatFigure("farkle_rate")]).toEqual(["0%", "–"]);
    expect(formatFigure("accuracy", 91.4)).toBe("91%");
  });
});

describe("the chart", () => {
  test("games of one moment are evenly spaced, and a latecomer starts from 1000 at the game before theirs", () => {
    const { lines, ticks } = plot([
      {
        member: "m1",
        points: [
          [5, 1050],
          [5, 1100],
        ],
        steps: [1, 7],
      },
      { member: "m2", points: [[5, 900]], steps: [7] },
    ])!;
    expect(ticks.map(({ rating }) => rating)).toEqual([900, 950, 1000, 1050, 1100]);
    expect(lines.map(({ points }) => points.join(" "))).toEqual([
      "0,50 50,25 100,0",
      "50,50 100,100",
    ]);
  });

  test("a rating that never moved still has a scale, and no games make no chart", () => {
    expect(plot([{ member: "m1", points: [[5, 1000]], steps: [1] }])!.ticks).toHaveLength(2);
    expect(plot([{ member: "m1", points: [], steps: [] }])).toBeUndefined();
  });
});

test("today is the reader's own, even just before midnight", () => {
  expect(dayOf(new Date(2031, 2, 9, 23, 55))).toBe("2031-03-09");
});

test.each([
  "Ann, Bob, Carol",
  "Ann\r\nBob\n\nCarol\n",
  "1. Ann\n2) Bob\n- Carol",
  "Ann\tBob；Carol、ann,",
])("the list %j has three names", (list) => {
  expect(namesIn(list)).toEqual(["Ann", "Bob", "Carol"]);
});

test("a phone's apostrophe and full-width letters don't make another name", () => {
  expect(findByName([{ name: "D'Arcy" }], "ｄ’ａｒｃｙ")?.name).toBe("D'Arcy");
});

test("a club's name is confirmed by its letters, or as it is if it has none", () => {
  expect(spellsOut("🎲 Zoë’s «Club»", "zoes club")).toBe(true);
  expect(spellsOut("🎲 Zoë’s «Club»", "zoe")).toBe(false);
  expect([spellsOut("🎲", ""), spellsOut("🎲", "🎲")]).toEqual([false, true]);
});

test("nobody is crowned without a win", () => {
  const ada = { id: "m1", name: "Ada", games: 3, wins: 0 };
  expect(leadersOf([ada])).toEqual([]);
  expect(leadersOf([{ ...ada, wins: 1 }])).toHaveLength(1);
});

test("a borrowed name follows the next pick, but not another club's, and a chosen one stays", () => {
  borrowName("sundays", "Bo");
  borrowName("sundays", "Cy");
  borrowName("office", "Mr Cole");
  expect(player.name()).toBe("Cy");
  player.keepName("Cyril");
  borrowName("sundays", "Di");
  expect(player.name()).toBe("Cyril");
});
