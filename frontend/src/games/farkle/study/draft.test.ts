import { expect, test } from "vitest";
import { draftOf, fromQuery, positionIn, toQuery } from "./draft";

const BLANK = draftOf({ preset: "rush", scores: [0, 0] });

test.each([
  ["1,500", 1500],
  [" 1.500 ", 1500],
  ["1 500", 1500],
  ["１５００", 1500],
  ["−500", -500],
  ["", 0],
])("the score %j is %i", (typed, score) => {
  expect(positionIn({ ...BLANK, scores: [typed, "0"] }).scores[0]).toBe(score);
});

test.each(["1.5", "1e3", "lots", "-"])("the score %j is refused by name", (typed) => {
  expect(() => positionIn({ ...BLANK, scores: ["0", typed] })).toThrow(
    `Rival 1: score: “${typed}”`,
  );
});

test("dice are read however they are spaced", () => {
  expect(positionIn({ ...BLANK, dice: "1, 5-56" }).dice).toEqual([1, 5, 5, 6]);
  expect(() => positionIn({ ...BLANK, dice: "170" })).toThrow("1 to 6");
});

test.each([
  { dice: [1, 2], points: 300 },
  { dice_left: 2, points: 300 },
  { offer: { points: 600, dice: 2 } },
])("a position survives its address, house rules and all", (turn) => {
  const rules = { dice: 5, piggyback: true };
  const position = {
    preset: "zilch",
    rules,
    scores: [-500, 0, 900],
    farkles: [0, 2, 0],
    ...turn,
  };
  expect(positionIn(fromQuery(toQuery(draftOf(position))))).toEqual(position);
});

test("a link without a preset keeps its position and house rules", () => {
  expect(positionIn(fromQuery("?scores=100_250&points=400&throw=531&target=3000"))).toMatchObject({
    ...{ preset: "sprint", rules: { target: 3000 } },
    ...{ scores: [100, 250], points: 400, dice: [5, 3, 1] },
  });
  expect(fromQuery("?utm_source=chat")).toEqual(fromQuery(""));
});

test.each([12, 13])("none of a link's %i players is dropped", (count) => {
  expect(fromQuery(`?scores=${Array(count).fill(0).join("_")}`).scores).toHaveLength(count);
});

const LUCKY = "Lucky=10:1:1:1:1:1";
const MINE = ["jester", "crown", "crown", LUCKY, "plain", "plain"];
const LOADED = draftOf({ preset: "loaded", scores: [0, 0], loadouts: [MINE] });

test("a joker goes to a die that has one, a 1 to one that hasn't, and the rest as was said", () => {
  const position = positionIn({ ...LOADED, dice: "1 5 J", kinds: ["jester", LUCKY] });
  expect(position).toMatchObject({ dice: [1, 5, 0], kinds: ["crown", LUCKY, "jester"] });
  expect(position.loadouts).toEqual([MINE, Array(6).fill("plain")]);
  expect(positionIn(fromQuery(toQuery(draftOf(position))))).toEqual({ ...position, rules: {} });
});

test("no more of a kind are in hand than the loadout has", () => {
  const { kinds } = positionIn({ ...LOADED, diceLeft: "2", kinds: [LUCKY, LUCKY] });
  expect(kinds).toEqual([LUCKY, "jester"]);
});

test("a charm and its uses left reach the solver and the link, but only with loaded dice", () => {
  const draft = { ...LOADED, charms: [undefined, { id: "amber_cat", uses: 2 }] };
  const position = positionIn(draft);
  expect(position).toMatchObject({ charms: ["", "amber_cat"], charm_uses: [0, 2] });
  expect(position.rules).toEqual({ charms: true });
  expect(positionIn(fromQuery(toQuery(draftOf(position))))).toEqual(position);
  expect(positionIn({ ...draft, preset: "sprint" }).charms).toBeUndefined();
});

test("a throw that the mover's dice can't show is refused in a player's words", () => {
  expect(() => positionIn({ ...LOADED, dice: "j j 5" })).toThrow(/have a joker/);
  expect(() => positionIn({ ...LOADED, preset: "sprint", dice: "j 5 5" })).toThrow(/have a joker/);
  expect(() => positionIn({ ...LOADED, dice: "111111" })).toThrow(/have a 1/);
});
