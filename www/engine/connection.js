import { isFile, plainCopy } from "./arguments.js";
import { CLOSED, EngineError } from "./errors.js";
import { openPort } from "./port.js";

/** @import { Catalogue } from "../words/say.js" */
/** @import { Fault } from "./errors.js" */
/** @import { ModuleName } from "./modules.js" */
/** @import { Port } from "./port.js" */
/** @import { Request } from "./types.js" */
/** @import { Reply } from "./worker.js" */

/** A worker may outlive a connection, and its late replies must match no order of the next. */
let lastId = 0;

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
   * Puts a request to the engine. The code for files and pictures loads on first use.
   * @param {Request} request one whose input is a picture is left with the position read from it
   * @param {AbortSignal} signal
   * @param {boolean} [needsLarge] whether the core module is known not to serve it
   * @returns {Promise<{connection: Connection, result: any}>}
   */
  static async ask(request, signal, needsLarge = false) {
    const ask = (asked = request) => Connection.#askModule(asked, signal, needsLarge);
    if (!isFile(request.input)) return ask();
    const { onProgress, messages } = request.options ?? {};
    Object.assign(request, plainCopy(request));
    const { askOfFile } = await import("./picture/files.js").catch(({ message: cause }) => {
      throw new EngineError({ kind: "load", id: "engine.part", args: { cause } }, messages);
    });
    return /** @type {any} */ (askOfFile(request, signal, onProgress, ask));
  }

  /**
   * Puts a request to the core module, and fetches the large one only if that cannot serve it.
   * The large one is several times as fast, so it serves everything once it is here, and in Node.
   * @param {Request} request
   * @param {AbortSignal} signal
   * @param {boolean} needsLarge
   */
  static async #askModule(request, signal, needsLarge) {
    const put = async (/** @type {ModuleName} */ name) => {
      const connection = Connection.to(name);
      const result = await connection.call(request, signal);
      connection.hasAnswered = true;
      return { connection, result };
    };
    try {
      const isHere = Connection.#shared.get("large")?.hasAnswered || !("location" in globalThis);
      return await put(isHere || needsLarge ? "large" : "core");
    } catch (error) {
      if (error instanceof EngineError && error.kind === "large") return put("large");
      throw error;
    }
  }

  /** Stops the worker. */
  static closeAll() {
    for (const connection of Connection.#shared.values()) {
      connection.#end(CLOSED);
    }
  }

  /** @type {Fault | undefined} */
  ended;
  hasAnswered = false;
  #port;
  /** @type {Map<number, {resolve(result: any): void, reject(reason: unknown): void, messages?: Catalogue}>} */
  #waiting = new Map();

  /** @param {ModuleName} name */
  constructor(name) {
    this.#port = openPort(
      name,
      (reply) => this.#receive(reply),
      (fault) => this.#end(fault),
    );
    this.#port.catch((fault) => this.#end(fault));
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @param {Catalogue} [messages] the caller's wording, for a failure
   * @returns {Promise<any>}
   */
  async call(request, signal, messages = request.options?.messages) {
    signal?.throwIfAborted();
    if (this.ended) throw new EngineError(this.ended, messages);
    const order = { id: ++lastId, request: plainCopy(request) };
    const abort = () => this.#abandon(order.id, signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(order.id, { resolve, reject, messages });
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
    this.#use((port) => port.send({ id: ++lastId, request: { call: "release", handle } }));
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
    // A failed import is remembered for as long as its worker lives, so that needs a fresh one too.
    if (fault?.kind === "crash" || fault?.kind === "load") return this.#end(fault);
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
    if (this.ended) return;
    this.ended = fault;
    for (const [id, { messages }] of this.#waiting) {
      this.#abandon(id, new EngineError(fault, messages));
    }
    this.#use((port) => port.stop());
  }
}
