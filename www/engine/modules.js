// The files that the engine loads as it runs. Each address is written out, since that is how bundlers
// learn of a file. None of the files imports another, so a bundler has only to copy them.

/** `no-inline` keeps Vite from making a `data:` address of a small file, which policies forbid. */
export const workerAddress = () => new URL("./worker.js?no-inline", import.meta.url);

/**
 * The wasm modules, by the names that scripts/wasm.js builds them under. All have the same boundary.
 * The Lab adds its own, so that no other bundle holds it.
 * @type {Record<ModuleName, () => {glue: string, wasm: string}>}
 */
export const MODULES = {
  core: () => ({
    glue: new URL("./wasm/core/core.js", import.meta.url).href,
    wasm: new URL("./wasm/core/core_bg.wasm", import.meta.url).href,
  }),
  large: () => ({
    glue: new URL("./wasm/large/large.js", import.meta.url).href,
    wasm: new URL("./wasm/large/large_bg.wasm", import.meta.url).href,
  }),
};

/** @typedef {string} ModuleName */
