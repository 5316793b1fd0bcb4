// How the front end is bundled, for the site and for the library alike.

import { build, minifySync } from "vite";
import { root } from "./shell.js";

/** @import { Plugin } from "vite" */

/** The first versions with light-dark(), AbortSignal.any() and popovers. */
const BROWSERS = ["chrome123", "firefox125", "safari17.5"];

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

/** The elements have no text of several lines whose indentation shows. */
const dedent = (/** @type {string} */ code) => code.replace(/\n +/g, "\n");

/**
 * Minifies what Vite leaves alone: the scripts that it copies as assets (the worker, the wasm's glue)
 * and Lit's templates in the elements.
 * @returns {Plugin}
 */
export function minifyTheRest() {
  return {
    name: "minify-the-rest",
    apply: "build",
    transform: {
      filter: { id: /[\\/]www[\\/].*\.js$/, code: /\b(css|html|svg)`/ },
      handler(code, id) {
        const squeezed = code.replace(/\bcss`[^`$]*`/g, squeezeCss);
        return /[\\/]www[\\/](elements|board)[\\/]/.test(id) ? dedent(squeezed) : squeezed;
      },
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

/** What all builds of the front end have in common. */
export const BUILD = { target: BROWSERS, modulePreload: false, assetsInlineLimit: 0 };

/**
 * Builds an entry alone, so that it shares no chunk with any other. The worker and the wasm are named
 * by their content, so all builds share those.
 * @param {string} outDir
 * @param {import("vite").BuildOptions["rolldownOptions"]} rolldownOptions
 * @param {Plugin[]} plugins
 */
export const buildApart = (outDir, rolldownOptions, plugins = []) =>
  build({
    configFile: false,
    root,
    base: "./",
    publicDir: false,
    logLevel: "warn",
    plugins: [minifyTheRest(), ...plugins],
    build: { ...BUILD, outDir, emptyOutDir: false, rolldownOptions },
  });
