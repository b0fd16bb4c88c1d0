import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** Hints fit letters to a coarse screen's pixels. They are nearly half of our fonts' weight. */
export const dropFontHints: Plugin = {
  name: "drop-font-hints",
  async generateBundle(_options, bundle) {
    const options = { keepAllGlyphs: true, noHinting: true };
    for (const file of Object.values(bundle))
      if (file.type === "asset" && file.fileName.endsWith(".woff2"))
        file.source = await subsetFont(Buffer.from(file.source), undefined, options);
  },
};
