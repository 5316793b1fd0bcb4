import { createEngine } from "../../engine/index.js";

/** @import { SudokuEngine } from "../../engine/index.js" */

/**
 * An engine that closes when a signal aborts: a moment late, so that whatever replaces its user keeps
 * the worker alive.
 * @param {AbortSignal} signal
 * @returns {Promise<SudokuEngine>}
 */
export async function engineUntil(signal) {
  const engine = await createEngine();
  const close = () => setTimeout(() => engine.close());
  if (signal.aborted) close();
  signal.addEventListener("abort", close);
  signal.throwIfAborted();
  return engine;
}
