// The build for script tags: elements.js, engine.js, and the assets/ that they load.

import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { build, minifySync } from "vite";
import { root } from "./shell.js";

/** @import { Plugin } from "vite" */

/** The first versions with light-dark(), AbortSignal.any() and popovers. */
export const BROWSERS = ["chrome123", "firefox125", "safari17.5"];

/**
 * Spaces next to `(`, `+` or before `:` can mean something in CSS, so those stay.
 * @param {string} css
 */
const squeezeCss = (css) =>
  css
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([{};,]) ?|(:) /g, "$1$2")
    .replaceAll(";}", "}");

/**
 * Minifies what Vite leaves alone: the scripts that it copies as assets (the worker, the wasm's glue)
 * and the styles in Lit's `css` templates.
 * @returns {Plugin}
 */
export function minifyTheRest() {
  return {
    name: "minify-the-rest",
    apply: "build",
    transform: {
      filter: { id: /[\\/]www[\\/].*\.js$/, code: "css`" },
      handler: (code) => code.replace(/\bcss`[^`$]*`/g, squeezeCss),
    },
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !/^assets\/.*\.js$/.test(file.fileName)) continue;
        const source = Buffer.from(file.source).toString();
        file.source = minifySync(file.fileName, source, { module: true }).code;
      }
    },
  };
}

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

/**
 * Each entry is built alone, so that it is one file and shares no chunk with the site's pages. The
 * assets are named by their content, so all builds share those.
 * @param {string} outDir
 */
export async function buildLibrary(outDir) {
  for (const name of ["elements", "engine"]) {
    await build({
      configFile: false,
      root,
      base: "./",
      publicDir: false,
      logLevel: "warn",
      plugins: [minifyTheRest(), noPreloading],
      build: {
        outDir,
        emptyOutDir: false,
        target: BROWSERS,
        modulePreload: false,
        assetsInlineLimit: 0,
        rolldownOptions: {
          input: { [name]: `www/${name}/index.js` },
          preserveEntrySignatures: "allow-extension",
          // Other sites' script tags name these, so they carry no hash.
          output: { entryFileNames: "[name].js" },
        },
      },
    });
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
