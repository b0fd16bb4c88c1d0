import js from "@eslint/js";
import boundaries from "eslint-plugin-boundaries";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

const HERE = import.meta.dirname;

/** Each folder of a layer is an element of its own, so a new one is held to the same rules. */
const ELEMENTS = [
  { type: "app", pattern: "src/app" },
  { type: "screen", pattern: "src/screens/*" },
  { type: "game", pattern: "src/games/*" },
  { type: "registry", pattern: "src/games" },
  { type: "feature", pattern: "src/features/*" },
  { type: "kit", pattern: "src/kit/*" },
  { type: "gallery", pattern: "src/gallery" },
  { type: "testing", pattern: "src/testing" },
].map((element) => ({ ...element, partialMatch: false }));

const FILES = [
  { category: "protocol", pattern: "src/protocol.ts" },
  { category: "test", pattern: "src/**/*.test.{ts,tsx}" },
];

const any = (...types) => ({ element: { type: types } });
const BELOW = any("feature", "kit");
/** The rest of a game is its own affair. */
const GAME_INDEX = { element: { type: "game", fileInternalPath: ["index.ts", "*/index.ts"] } };
const may = (from, ...to) => ({ from, allow: { to } });

/** What each may import from outside its own folder. docs/developing/page.md says why. */
const POLICIES = [
  { allow: { to: { file: { categories: "protocol" } } } },
  may(any("app"), any("screen"), BELOW),
  may(any("screen", "gallery"), any("registry"), GAME_INDEX, BELOW),
  may(any("registry"), GAME_INDEX, BELOW),
  may(any("game"), { element: { type: "registry", fileInternalPath: "kind.ts" } }, BELOW),
  may(any("feature", "testing"), BELOW),
  may(any("kit"), any("kit")),
  may([any("gallery"), { file: { categories: "test" } }], any("testing")),
];

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  hooks.configs.flat.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { boundaries },
    settings: {
      "boundaries/root-path": HERE,
      "boundaries/elements": ELEMENTS,
      "boundaries/files": FILES,
      "import/resolver": { typescript: { project: `${HERE}/tsconfig.json` } },
    },
    rules: {
      "boundaries/dependencies": ["error", { default: "disallow", policies: POLICIES }],
      "boundaries/no-unknown-files": "error",
    },
  },
  {
    files: ["src/**/*.test.tsx"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "vi", property: "waitFor", message: "It waits only 1 s. Use Testing Library's." },
      ],
    },
  },
  // French sets a no-break space before some punctuation.
  { rules: { "no-irregular-whitespace": ["error", { skipTemplates: true }] } },
];
