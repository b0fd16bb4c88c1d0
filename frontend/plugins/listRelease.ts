import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** Tells the service worker which files make up this release. */
export const listRelease: Plugin = {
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
