import { expect, test } from "vitest";
import type { TurnState } from "@/protocol";
import { charmUse } from "./charmUse";

const turn = (charm: TurnState["charm"], more: Partial<TurnState> = {}): TurnState => ({
  dice: [3, 0, 5],
  aside: [],
  points: 300,
  options: [{ keep: [5], points: 50, bonus: 150 }],
  charm,
  ...more,
});

test("dice are thrown again only when few enough are lifted, and the button names them", () => {
  const feather = turn({ effect: "rethrow", dice: 2 });
  expect(charmUse(feather, [1, 0])).toMatchObject({
    label: "Throw joker, 3 again",
    fields: { places: [0, 1] },
  });
  expect(charmUse(feather, [])?.fields).toBeUndefined();
  expect(charmUse(feather, [0, 1, 2])?.fields).toBeUndefined();
});

test("a last die needs no lifting, and none is turned to the face that it shows", () => {
  const thimble = { effect: "turn", dice: 1, face: 5 } as const;
  expect(charmUse(turn(thimble, { dice: [2] }), [])?.fields).toEqual({ places: [0] });
  expect(charmUse(turn(thimble), [2])?.fields).toBeUndefined();
});

test("a bonus shows the whole bank", () => {
  expect(charmUse(turn({ effect: "bonus" }), [2])).toMatchObject({
    label: "Bank 500",
    fields: { keep: [5] },
  });
});
