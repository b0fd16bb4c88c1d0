import { expect, test } from "vitest";
import { Shelf } from "./storage";

test("with storage blocked, values last as long as the page", () => {
  const shelf = new Shelf(() => {
    throw new Error("SecurityError");
  });
  expect(shelf.read("name", "nobody")).toBe("nobody");
  shelf.write("name", "Ada");
  expect(shelf.read("name", "nobody")).toBe("Ada");
});

test.each(["{broken", "null", "7", "{}"])("%s is no list, so the fallback stands in", (stored) => {
  const shelf = new Shelf(() => ({ getItem: () => stored, setItem: () => undefined }));
  expect(shelf.read("games", ["fallback"])).toEqual(["fallback"]);
});
