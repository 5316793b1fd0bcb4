import { EngineError } from "./errors.js";

/**
 * The wasm modules, by the names that scripts/wasm.js builds them under. All have the same boundary.
 * Each address is written out, since that is how bundlers learn of the file.
 */
const MODULES = {
  core: {
    glue: () => import("./wasm/core/core.js"),
    url: () => new URL("./wasm/core/core_bg.wasm", import.meta.url),
  },
  large: {
    glue: () => import("./wasm/large/large.js"),
    url: () => new URL("./wasm/large/large_bg.wasm", import.meta.url),
  },
};

/** @typedef {keyof typeof MODULES} ModuleName */
/** @typedef {Awaited<ReturnType<(typeof MODULES)[ModuleName]["glue"]>>} Module */

/** @param {URL} url */
async function read(url) {
  if (url.protocol === "file:") {
    // Named through a variable, so that bundlers for browsers leave it alone.
    const files = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Bytes rather than a stream, which would need the host to know wasm's media type.
  return response.arrayBuffer();
}

/**
 * @param {ModuleName} name
 * @returns {Promise<Module>}
 */
export async function loadModule(name) {
  const { glue, url } = MODULES[name];
  try {
    const [module, bytes] = await Promise.all([glue(), read(url())]);
    await module.default({ module_or_path: bytes });
    return module;
  } catch (cause) {
    throw new EngineError({ kind: "load", message: `Could not load ${url()}: ${cause}` });
  }
}
