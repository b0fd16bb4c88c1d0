import { expect, test } from "vitest";
import { isolate } from "@/kit/ui";
import { highRoll } from "@/testing/fixtures";
import { narrate } from "./narration";

test("a throw is added up", () => {
  expect(narrate({ type: "rolled", player: "a", dice: [6, 3] }, highRoll())).toBe(
    `${isolate("Ada")} throws 6, 3, making 9.`,
  );
});
