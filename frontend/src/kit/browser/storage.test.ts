import { expect, test } from "vitest";
import { JsonStorage } from "./storage";

test("with storage blocked, values last as long as the page", () => {
  const storage = new JsonStorage(() => {
    throw new Error("SecurityError");
  });
  expect(storage.read("name", "nobody")).toBe("nobody");
  storage.write("name", "Ada");
  expect(storage.read("name", "nobody")).toBe("Ada");
});

test.each(["{broken", "null", "7", "{}"])("%s is no list, so the fallback stands in", (stored) => {
  const storage = new JsonStorage(() => ({ getItem: () => stored, setItem: () => undefined }));
  expect(storage.read("games", ["fallback"])).toEqual(["fallback"]);
});
