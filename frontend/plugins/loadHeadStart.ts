import type { Plugin } from "vite";

/** Vite merges a page's own script tags into one, which runs only when everything has arrived. */
export const loadHeadStart: Plugin = {
  name: "load-head-start",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(_html, { bundle = {} }) {
      const script = Object.values(bundle).find((file) => file.name === "headStart");
      if (!script) throw new Error("The head start is missing.");
      const attrs = { type: "module", async: true, crossorigin: true, src: `./${script.fileName}` };
      return [{ tag: "script", attrs, injectTo: "head" }];
    },
  },
};
