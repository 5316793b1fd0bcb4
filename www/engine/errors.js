/**
 * What can be said about a failure, in a form that crosses from a worker.
 * @typedef {{kind: string, message: string, cells?: string[], line?: number, column?: number}} Fault
 */

/** Why a call failed. `kind` is for programs, and `message` for people. */
export class EngineError extends Error {
  name = "EngineError";

  /** @param {Fault} fault */
  constructor({ kind, message, cells, line, column }) {
    super(message);
    this.kind = kind;
    /** The cells at fault, for the kind `clash`. */
    this.cells = cells;
    /** With `column`, the place in a text that could not be read, counted from 1. */
    this.line = line;
    this.column = column;
  }
}

/**
 * The engine throws faults on purpose. Anything else is a trap, after which its memory is suspect.
 * @param {unknown} thrown
 * @returns {Fault}
 */
export function toFault(thrown) {
  if (typeof thrown !== "object" || thrown === null || !("kind" in thrown)) {
    return { kind: "crash", message: `The engine stopped: ${thrown}` };
  }
  const { kind, message, cells, line, column } = /** @type {Fault} */ (thrown);
  return { kind, message, cells, line, column };
}
