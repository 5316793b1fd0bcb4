// Runs the engine's jobs a slice at a time. This is the whole of the worker, and where there is no
// worker it runs on the caller's thread, speaking the same messages. Bundlers copy this file as it
// is, so it must import nothing.

/** @import { Fault } from "./errors.js" */
/** @import { Request } from "./types.js" */

/**
 * Every order that has a request gets exactly one reply. One without a request cancels its id.
 * @typedef {{id: number, request?: Request}} Order
 * @typedef {{id: number, result?: unknown, fault?: Fault}} Reply
 * @typedef {{glue: string, wasm: string}} Files the addresses of a wasm module and its JavaScript
 * @typedef {typeof import("./wasm/core/core.js")} Module
 */

/** About 4 ms of work. */
const SLICE = 4000;

/** Lets other tasks run, without the 4 ms that browsers add to nested timers. */
function pause() {
  return new Promise((resume) => {
    if (typeof setImmediate === "function") return void setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();
let lastPause = -Infinity;

/**
 * Jobs take turns. A slice starts only in the first millisecond of a task, so the thread is never
 * held for much longer than one slice however many wait, and quick calls need no task each.
 */
function nextTurn() {
  lastTurn = lastTurn.then(async () => {
    if (performance.now() - lastPause < 1) return;
    await pause();
    lastPause = performance.now();
  });
  return lastTurn;
}

/** @param {string} address */
const importFrom = (address) => import(/* @vite-ignore */ /* webpackIgnore: true */ address);

/** @param {string} file */
async function read(file) {
  if (file.startsWith("file:")) {
    return (await importFrom("node:fs/promises")).readFile(new URL(file));
  }
  const response = await fetch(file);
  // A host of single-page apps answers for a missing file with its front page.
  const bytes = response.ok && new Uint8Array(await response.arrayBuffer());
  if (response.status === 404 || (bytes && bytes[0] === "<".charCodeAt(0))) {
    throw { code: "ENOENT" };
  }
  if (!bytes) throw new Error(`HTTP ${response.status}`);
  return bytes;
}

/**
 * @param {Files} files
 * @returns {Promise<Module>}
 */
export async function load({ glue, wasm }) {
  const blame =
    (/** @type {string} */ file) => (/** @type {{code?: string, message?: string}} */ cause) => {
      const id = cause.code === "ENOENT" ? "engine.missing" : "engine.load";
      throw { kind: "load", id, args: { file, cause: cause.message ?? `${cause}` } };
    };
  // Bytes rather than a stream, which would need the host to know wasm's media type.
  const [module, bytes] = await Promise.all([
    importFrom(glue).catch(blame(glue)),
    read(wasm).catch(blame(wasm)),
  ]);
  await module.default({ module_or_path: bytes }).catch(blame(wasm));
  return module;
}

/**
 * The engine throws faults on purpose. Anything else is a trap, after which its memory is suspect.
 * @param {any} thrown
 * @returns {Fault}
 */
function toFault(thrown) {
  return thrown?.kind ? thrown : { kind: "crash", id: "engine.trap", args: { cause: `${thrown}` } };
}

/**
 * @param {Files} files
 * @param {(reply: Reply) => void} reply
 * @returns {(order: Order) => void}
 */
export function createHost(files, reply) {
  /** @type {Promise<Module> | undefined} */
  let loading;
  /** @type {Set<number>} */
  const wanted = new Set();
  /** A job must not touch an instance other than the one that it was started in. */
  let instance = 0;

  /**
   * @param {Module} module
   * @param {number} id
   * @param {Request} request
   */
  async function work(module, id, request) {
    await nextTurn();
    if (!wanted.has(id)) return;
    const home = instance;
    const job = module.start(/** @type {Parameters<Module["start"]>[0]} */ (request));
    try {
      while (wanted.has(id)) {
        const result = job.advance(SLICE);
        if (result !== undefined) return result;
        await nextTurn();
      }
    } finally {
      if (home === instance) job.free();
    }
  }

  /**
   * @param {number} id
   * @param {Request} request
   */
  async function serve(id, request) {
    wanted.add(id);
    try {
      loading ??= load(files);
      reply({ id, result: await work(await loading, id, request) });
    } catch (thrown) {
      const fault = toFault(thrown);
      if (fault.kind === "load") loading = undefined;
      if (fault.kind === "crash") {
        wanted.clear();
        instance += 1;
        (await loading)?.__wbg_reset_state();
      }
      reply({ id, fault });
    } finally {
      wanted.delete(id);
    }
  }

  return ({ id, request }) => {
    if (request) serve(id, request);
    else wanted.delete(id);
  };
}

// The name tells our own worker from a caller's, in which this file may also be imported.
if (globalThis.self?.name === "sudoku-sledgehammer") {
  /** @type {Record<string, (order: Order) => void>} a host for each module, by its name */
  const hosts = {};
  self.onmessage = ({ data }) => {
    // An empty message asks whether we are still here.
    if (!data) return self.postMessage(null);
    const { name, files, order } = data;
    hosts[name] ??= createHost(files, (reply) => self.postMessage({ name, reply }));
    hosts[name](order);
  };
  self.postMessage(null);
}
