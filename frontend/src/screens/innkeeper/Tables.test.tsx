import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { show } from "@/testing/show";
import { Tables } from "./Tables";

test.each([
  [{}, "Loaded Dice"],
  [{ regular: "pip" }, "The regulars"],
  [{ daily: "2027-01-02" }, "The daily game"],
])("a table with %o is listed as %s", async (table, game) => {
  const tables = [{ room: "KXQ7MD", preset: "loaded", names: ["Ada"], playing: false, ...table }];
  await show(<Tables tables={tables} />);
  expect(screen.getByRole("listitem").querySelector("small")!.textContent).toBe(game);
});
