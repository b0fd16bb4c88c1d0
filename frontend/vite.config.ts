import { createHash } from "node:crypto";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vitest/config";

// index.html and docs/developing/page.md name the same ones, and app.css detects an older browser.
const OLDEST_BROWSERS = ["safari16", "ios16", "chrome108", "edge108", "firefox121"];

/** Tells the service worker which files make up this release. */
const listRelease: Plugin = {
  name: "list-release",
  enforce: "post",
  generateBundle(_options, bundle) {
    const { "sw.js": worker, "index.html": index } = bundle;
    if (worker?.type !== "chunk" || index?.type !== "asset")
      throw new Error("An entry is missing.");
    const files = ["favicon.svg", ...Object.keys(bundle).filter((file) => /^assets\//.test(file))];
    const name = createHash("sha256").update(index.source).digest("hex").slice(0, 12);
    worker.code = `const RELEASE=${JSON.stringify({ name, files })};${worker.code}`;
  },
};

export default defineConfig({
  // Relative addresses let the page work under any sub-path.
  base: "./",
  plugins: [react(), listRelease],
  resolve: { alias: { "@": `${import.meta.dirname}/src` } },
  build: {
    outDir: "../services/gateway/farkle_gateway/web",
    emptyOutDir: true,
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
    rolldownOptions: {
      input: { index: "index.html", sw: "worker/sw.ts" },
      // A worker serves only what lies below its own address, which must outlast releases.
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
        // Chromium then compiles the script while it arrives, and not bit by bit under a finger.
        postBanner: ({ name }) => (name === "index" ? "//# allFunctionsCalledOnLoad" : ""),
      },
    },
  },
  test: {
    projects: [
      { extends: true, test: { name: "logic", include: ["src/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "components",
          include: ["src/**/*.test.tsx"],
          environment: "jsdom",
          setupFiles: "src/testing/setup.ts",
          testTimeout: 30_000,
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
