// The Lab's page, built apart from the others.

import { build } from "vite";
import { BROWSERS, minifyTheRest } from "./library.js";
import { root } from "./shell.js";

/**
 * As one more entry of the site's build, it would cut the main page's script into more chunks, and
 * so add to that download. The worker and the wasm are named by their content, and stay shared.
 * @returns {import("vite").Plugin}
 */
export const labPage = () => ({
  name: "lab-page",
  async writeBundle({ dir = "dist" }) {
    await build({
      configFile: false,
      root,
      base: "./",
      publicDir: false,
      logLevel: "warn",
      plugins: [minifyTheRest()],
      build: {
        outDir: dir,
        emptyOutDir: false,
        target: BROWSERS,
        modulePreload: false,
        assetsInlineLimit: 0,
        rolldownOptions: { input: { lab: "lab.html" } },
      },
    });
  },
});
