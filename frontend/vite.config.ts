import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

// index.html and docs/page.md name the same ones, and app.css detects an older browser.
const OLDEST_BROWSERS = ["safari16", "ios16", "chrome108", "edge108", "firefox121"];

export default defineConfig({
  // Relative addresses let the page work under any sub-path.
  base: "./",
  plugins: [react()],
  resolve: { alias: { "@": `${import.meta.dirname}/src` } },
  build: {
    outDir: "../services/gateway/farkle_gateway/web",
    emptyOutDir: true,
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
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
