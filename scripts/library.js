// The build for script tags: elements.js, engine.js, and the assets/ that they load.

import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { buildApart } from "./bundling.js";
import { root } from "./shell.js";

/** @import { Plugin } from "vite" */

/**
 * Vite wraps each `import()` in a helper that preloads stylesheets, of which the library has none.
 * @type {Plugin}
 */
const noPreloading = {
  name: "no-preloading",
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => "export const __vitePreload = (load) => load();",
  },
};

/** @param {string} outDir */
export async function buildLibrary(outDir) {
  for (const name of ["elements", "engine"]) {
    const input = { [name]: `www/${name}/index.js` };
    // Other sites' script tags name these, so they carry no hash.
    const output = { entryFileNames: "[name].js" };
    await buildApart(outDir, { input, output, preserveEntrySignatures: "allow-extension" }, [
      noPreloading,
    ]);
  }
}

/**
 * Serves the library, and the examples that need no bundler, beside the site.
 * @returns {Plugin}
 */
export function library() {
  return {
    name: "library",
    resolveId: {
      filter: { id: /^\/(elements|engine)\.js$/ },
      handler: (id) => join(root, "www", basename(id, ".js"), "index.js"),
    },
    async writeBundle({ dir = "dist" }) {
      await buildLibrary(dir);
      for (const example of ["examples/plain", "examples/own-grid"]) {
        cpSync(join(root, example), join(dir, example), { recursive: true });
      }
    },
  };
}
