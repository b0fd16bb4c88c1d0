import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { dropFontHints } from "./plugins/dropFontHints.ts";
import { listRelease } from "./plugins/listRelease.ts";
import { loadHeadStart } from "./plugins/loadHeadStart.ts";

// index.html and docs/developing/page.md name the same ones, and app.css detects an older browser.
const OLDEST_BROWSERS = ["safari16", "ios16", "chrome108", "edge108", "firefox121"];

export default defineConfig({
  // Relative addresses let the page work under any sub-path.
  base: "./",
  plugins: [react(), dropFontHints, loadHeadStart, listRelease],
  resolve: { alias: { "@": `${import.meta.dirname}/src` } },
  build: {
    outDir: "../services/gateway/farkle_gateway/web",
    emptyOutDir: true,
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
    // A picture inside a style sheet is decoded before the screen that uses it can be drawn.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: "index.html", headStart: "src/app/headStart.ts", sw: "worker/sw.ts" },
      // A worker serves only what lies below its own address, which must outlast releases.
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
      },
    },
  },
  test: {
    // On a busy machine, loading eslint or compiling a lazy chunk takes many seconds.
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "logic", include: ["src/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "components",
          include: ["src/**/*.test.tsx"],
          environment: "jsdom",
          setupFiles: "src/testing/setup.ts",
        },
      },
    ],
  },
  server: {
    proxy: {
      "/api": { target: `http://127.0.0.1:${process.env.FARKLE_PORT ?? 8765}`, ws: true },
    },
  },
});
