import { EngineError } from "./errors.js";

/** @import { Fault } from "./errors.js" */
/** @import { Order, Reply } from "./host.js" */
/** @import { ModuleName } from "./modules.js" */
/** @import { Request } from "./types.js" */

/** @typedef {{send(order: Order): void, stop(): void}} Port */

/**
 * @param {ModuleName} name
 * @param {(reply: Reply) => void} receive
 * @param {(fault: Fault) => void} lose
 * @returns {Promise<Port>} rejects where a worker cannot be had
 */
function startWorker(name, receive, lose) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module", name });
    worker.onerror = reject;
    worker.onmessage = () => {
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        lose({ kind: "crash", message: `The engine's worker was lost: ${event.message}` });
      };
      resolve({ send: (order) => worker.postMessage(order), stop: () => worker.terminate() });
    };
  });
}

/**
 * @param {ModuleName} name
 * @param {(reply: Reply) => void} receive
 * @returns {Promise<Port>}
 */
async function startHere(name, receive) {
  const { createHost } = await import("./host.js").catch((cause) => {
    throw new EngineError({ kind: "load", message: `Could not load the engine: ${cause}` });
  });
  return { send: createHost(name, receive), stop() {} };
}

/** The line to one instance of a wasm module. Once it has ended, so have that instance's handles. */
export class Connection {
  /** @type {Map<ModuleName, Connection>} */
  static #shared = new Map();

  /**
   * The connection that every engine and element on the page uses, started afresh if it has ended.
   * @param {ModuleName} name
   */
  static to(name) {
    const current = Connection.#shared.get(name);
    if (current && !current.ended) return current;
    const fresh = new Connection(name);
    Connection.#shared.set(name, fresh);
    return fresh;
  }

  /**
   * Puts a request to the small module, and fetches the large one only if the board needs it.
   * @param {Request} request
   * @param {AbortSignal} signal
   * @returns {Promise<{connection: Connection, result: any}>}
   */
  static async ask(request, signal) {
    const put = async (/** @type {ModuleName} */ name) => {
      const connection = Connection.to(name);
      return { connection, result: await connection.call(request, signal) };
    };
    try {
      return await put("core");
    } catch (error) {
      if (error instanceof EngineError && error.kind === "large") return put("large");
      throw error;
    }
  }

  /** Stops every worker. */
  static closeAll() {
    for (const connection of Connection.#shared.values()) {
      connection.#end({ kind: "closed", message: "The engine is closed." });
    }
  }

  /** @type {Fault | undefined} */
  ended;
  #port;
  #lastId = 0;
  /** @type {Map<number, {resolve(result: any): void, reject(reason: unknown): void}>} */
  #waiting = new Map();

  /** @param {ModuleName} name */
  constructor(name) {
    const receive = (/** @type {Reply} */ reply) => this.#receive(reply);
    this.#port = startWorker(name, receive, (fault) => this.#end(fault)).catch(() =>
      startHere(name, receive),
    );
    this.#port.catch((fault) => this.#end(fault));
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>}
   */
  async call(request, signal) {
    signal?.throwIfAborted();
    if (this.ended) throw new EngineError(this.ended);
    const order = { id: ++this.#lastId, request: copy(request) };
    const abort = () => this.#abandon(order.id, signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(order.id, { resolve, reject });
        this.#use((port) => port.send(order));
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  /**
   * Frees a stepper in the engine.
   * @param {number} handle
   */
  release(handle) {
    if (this.ended) return;
    this.#use((port) => port.send({ id: ++this.#lastId, request: { call: "release", handle } }));
  }

  /**
   * A port that never started has already ended the connection, which tells every caller.
   * @param {(port: Port) => void} action
   */
  #use(action) {
    this.#port.then(action, () => {});
  }

  /** @param {Reply} reply */
  #receive({ id, result, fault }) {
    if (fault?.kind === "crash") return this.#end(fault);
    const caller = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (fault) return caller?.reject(new EngineError(fault));
    if (caller) return caller.resolve(result);
    // The cancellation came too late, and nobody else will ever know of this stepper.
    const handle = /** @type {{handle?: number} | undefined} */ (result)?.handle;
    if (handle !== undefined) this.release(handle);
  }

  /**
   * @param {number} id
   * @param {unknown} reason
   */
  #abandon(id, reason) {
    this.#waiting.get(id)?.reject(reason);
    this.#waiting.delete(id);
    this.#use((port) => port.send({ id }));
  }

  /** @param {Fault} fault */
  #end(fault) {
    this.ended ??= fault;
    for (const id of this.#waiting.keys()) this.#abandon(id, new EngineError(fault));
    this.#use((port) => port.stop());
  }
}

/**
 * A request as plain data: safe from later changes by the caller, and free of the proxies that
 * frameworks wrap their state in, which cannot be posted to a worker.
 * @param {Request} request
 * @returns {Request}
 */
function copy(request) {
  return JSON.parse(JSON.stringify(request));
}
