import { expect, test } from "vitest";
import { tab } from "@/kit/browser/storage";
import { player } from "./identity";

test("a tab that still holds a replaced token follows the browser to the new one", () => {
  player.keep("the old token");
  player.replace("the new token!");
  tab.write("token", "the old token");
  expect(player.token()).toBe("the new token!");
});
