import { ESLint } from "eslint";
import ts from "typescript";
import { expect, test } from "vitest";

const SRC = decodeURIComponent(new URL("..", import.meta.url).pathname);
const eslint = new ESLint({ cwd: `${SRC}..` });

async function complaints(file: string, imported: string) {
  const [result] = await eslint.lintText(`import "${imported}";`, { filePath: SRC + file });
  return result.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ["kit/new/a.ts", "@/features/player/me"],
  ["kit/ui/a.test.ts", "@/games"],
  ["features/new/a.ts", "@/games/farkle"],
  ["games/new/a.ts", "../farkle"],
  ["games/new/a.ts", "@/games"],
  ["games/farkle/a.ts", "@/screens/door/FrontDoor"],
  ["screens/new/a.ts", "../door/FrontDoor"],
  ["screens/new/a.ts", "@/screens/table/menu/menu.css"],
  ["screens/new/a.ts", "@/games/farkle/turn/keep"],
  ["screens/new/a.ts", "@/app/App"],
  ["screens/new/a.ts", "@/testing/fixtures"],
])("eslint keeps %s from importing %s", async (file, imported) => {
  expect(await complaints(file, imported)).toEqual(["boundaries/dependencies"]);
});

test("a new screen may use a game's index, and a folder outside the layers is refused", async () => {
  expect(await complaints("screens/new/a.ts", "@/games/farkle/study")).toEqual([]);
  expect(await complaints("helpers/a.ts", "react")).toEqual(["boundaries/no-unknown-files"]);
});

/** Type imports count too: they tie two files together for a reader just the same. */
function importsOf(file: string): string[] {
  return ts
    .preProcessFile(ts.sys.readFile(SRC + file)!)
    .importedFiles.map(({ fileName }) => fileName.replace(/^@\//, "/"))
    .filter((name) => /^[./]/.test(name))
    .map((name) => new URL(name, `file://${file}`).pathname.replace(/\/$/, ""))
    .flatMap((path) => [".ts", ".tsx", "/index.ts", "/index.tsx"].map((end) => path + end))
    .filter((path) => ts.sys.fileExists(SRC + path));
}

function walk(start: string, next: (from: string) => string[]) {
  const cycles: string[] = [];
  const reached = new Set<string>();
  function follow(at: string, trail: string[]) {
    if (trail.includes(at)) cycles.push([...trail.slice(trail.indexOf(at)), at].join(" > "));
    else if (!reached.has(at)) {
      for (const each of next(at)) follow(each, [...trail, at]);
      reached.add(at);
    }
  }
  follow(start, []);
  return { cycles, reached: [...reached] };
}

test("no file, and no folder of a layer, imports itself by way of others", () => {
  const { cycles, reached } = walk("/app/main.tsx", importsOf);
  expect(reached).toContain("/games/farkle/turn/keep.ts");
  expect(cycles).toEqual([]);

  const folderOf = (file: string) => file.split("/", 3).join("/");
  const foldersUsedBy = (folder: string) =>
    reached
      .filter((file) => folderOf(file) === folder)
      .flatMap((file) => importsOf(file).map(folderOf))
      .filter((other) => other !== folder);
  expect(walk("/app/main.tsx", foldersUsedBy).cycles).toEqual([]);
});
