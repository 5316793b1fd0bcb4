// Runs the engine's jobs a slice at a time. This is the whole of the worker, and where there is no
// worker it runs on the caller's thread, speaking the same messages.

import { toFault } from "./errors.js";
import { loadModule } from "./modules.js";

/** @import { Fault } from "./errors.js" */
/** @import { Module, ModuleName } from "./modules.js" */
/** @import { Request } from "./types.js" */

/**
 * Every order that has a request gets exactly one reply. One without a request cancels its id.
 * @typedef {{id: number, request?: Request}} Order
 * @typedef {{id: number, result?: unknown, fault?: Fault}} Reply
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

/**
 * @param {ModuleName} name
 * @param {(reply: Reply) => void} reply
 * @returns {(order: Order) => void}
 */
export function createHost(name, reply) {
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
    const home = instance;
    const job = module.start(request);
    try {
      while (wanted.has(id)) {
        const result = job.advance(SLICE);
        if (result !== undefined) return result;
        await pause();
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
      loading ??= loadModule(name);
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
