import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

function selectorsIn(sheet: string): string[] {
  const onScreen = sheet.replace(/\/\*.*?\*\//gs, "").replace(/^@media print \{.*?^\}/gms, "");
  let heads = (onScreen.match(/[^{};]+(?=\{)/g) ?? []).join();
  while (/\([^()]*\)/.test(heads)) heads = heads.replace(/\([^()]*\)/g, "");
  return heads.split(",").map((selector) => selector.trim().replace(/\s+/g, " "));
}

// When any `:has()` may have changed, Chromium restyles whatever ends any such selector. With one
// that ended in `span`, that was every face of every die, at each change of the game's text.
test("a selector that goes on after :has() ends in a class", () => {
  const source = new URL("..", import.meta.url);
  const goingOn = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".css"))
    .flatMap((name) => selectorsIn(readFileSync(new URL(name, source), "utf8")))
    .filter((selector) => /^[^@].*:has\S* /.test(selector));
  expect(goingOn).not.toEqual([]);
  expect(goingOn.filter((selector) => !/ (\w*\.|:is)\S*$/.test(selector))).toEqual([]);
});
