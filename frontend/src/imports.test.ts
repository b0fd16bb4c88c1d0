import ts from "typescript";
import { expect, test } from "vitest";

const HERE = decodeURIComponent(new URL(".", import.meta.url).pathname);

/** Type imports count too: they tie two files together for a reader just the same. */
function importsOf(file: string): string[] {
  return ts
    .preProcessFile(ts.sys.readFile(HERE + file)!)
    .importedFiles.filter(({ fileName }) => /^(\.|@\/)/.test(fileName))
    .map(({ fileName }) => fileName.replace(/^@/, ""))
    .map((name) => new URL(name, `file://${file}`).pathname.replace(/\/$/, ""))
    .flatMap((path) => [".ts", ".tsx", "/index.ts", "/index.tsx"].map((end) => path + end))
    .filter((path) => ts.sys.fileExists(HERE + path));
}

test("no file of the page imports itself by way of others", () => {
  const cycles: string[] = [];
  const done = new Set<string>();
  function follow(file: string, trail: string[]) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    else if (!done.has(file)) {
      for (const next of importsOf(file)) follow(next, [...trail, file]);
      done.add(file);
    }
  }
  follow("/main.tsx", []);
  expect(done).toContain("/games/farkle/turn/keep.ts");
  expect(cycles).toEqual([]);
});
