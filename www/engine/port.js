// Starts the engine's host: in a worker if one can be had, and otherwise on this thread.

import { MODULES, workerAddress } from "./modules.js";

/** @import { Fault } from "./errors.js" */
/** @import { ModuleName } from "./modules.js" */
/** @import { Files, Order, Reply } from "./worker.js" */

/** @typedef {{send(order: Order): void, stop(): void}} Port */

/** How many seconds a worker that owes a reply may stay silent. It is never busy for more than a slice. */
const PATIENCE = 8;

/**
 * A worker's script must come from the page's origin, but that script may import from any.
 * @returns {Promise<Worker>} once it is running
 */
async function spawn() {
  const script = workerAddress();
  const foreign = globalThis.location && script.origin !== globalThis.origin;
  const stub = new Blob([`import ${JSON.stringify(script)}`], { type: "text/javascript" });
  const address = foreign ? URL.createObjectURL(stub) : script.href;
  try {
    return await new Promise((resolve, reject) => {
      const worker = new Worker(address, { type: "module", name: "sudoku-sledgehammer" });
      worker.onerror = reject;
      worker.onmessage = () => resolve(worker);
    });
  } finally {
    if (foreign) URL.revokeObjectURL(address);
  }
}

/**
 * A worker that is killed sends no event, so while it owes a reply we keep asking if it is there.
 * Silence is counted in ticks and not read from a clock, so that a page that slept loses nothing.
 * @param {Worker} worker
 * @param {Files} files
 * @param {(reply: Reply) => void} receive
 * @param {(fault: Fault) => void} lose
 * @returns {Port}
 */
function attach(worker, files, receive, lose) {
  let [owed, silence] = [0, 0];
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let watch;
  const lost = () => lose({ kind: "crash", id: "engine.lost" });
  const tick = () => (++silence > PATIENCE ? lost() : worker.postMessage(null));
  worker.onerror = (event) => {
    event.preventDefault();
    lost();
  };
  worker.onmessage = ({ data }) => {
    silence = 0;
    if (!data) return;
    if (--owed === 0) clearInterval(watch);
    receive(data);
  };
  worker.postMessage(files);
  return {
    send(order) {
      if (order.request && owed++ === 0) watch = setInterval(tick, 1000);
      worker.postMessage(order);
    },
    stop() {
      clearInterval(watch);
      worker.terminate();
    },
  };
}

/**
 * @param {ModuleName} name
 * @param {(reply: Reply) => void} receive
 * @param {(fault: Fault) => void} lose
 * @returns {Promise<Port>} rejects with a Fault
 */
export async function openPort(name, receive, lose) {
  const files = MODULES[name]();
  const worker = await spawn().catch(() => undefined);
  if (worker) return attach(worker, files, receive, lose);
  const file = workerAddress().href;
  /** @type {typeof import("./worker.js")} */
  const { createHost } = await import(/* @vite-ignore */ /* webpackIgnore: true */ file).catch(
    (cause) =>
      Promise.reject({ kind: "load", id: "engine.load", args: { file, cause: `${cause}` } }),
  );
  return { send: createHost(files, receive), stop() {} };
}
