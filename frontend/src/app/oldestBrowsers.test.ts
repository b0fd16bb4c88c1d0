import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** Newer than Chrome 108, Safari 16 or Firefox 121, and the build can't rewrite them. */
const TOO_NEW =
  /subgrid|color-mix\(|light-dark\(|@scope|@starting-style|anchor\(|field-sizing|:nth-[a-z-]+\([^)]* of |\dr?lh\b/;

test("no style needs a newer browser than the page claims", () => {
  const source = new URL("..", import.meta.url);
  const sheets = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".css"),
  );
  const tooNew = (name: string) => TOO_NEW.test(readFileSync(new URL(name, source), "utf8"));
  expect(sheets).not.toEqual([]);
  expect(sheets.filter(tooNew)).toEqual([]);
});
