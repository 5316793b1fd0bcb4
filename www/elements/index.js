import { createEngine } from "../engine/index.js";
import { elementWords } from "../words/elements.js";
import { SudokuHint } from "./hint.js";
import { SudokuStepper } from "./stepper.js";

export { createEngine, SudokuHint, SudokuStepper };

/**
 * Every English template that the elements and the engine use, by id: what `messages` replaces.
 * @returns {Promise<Record<string, string>>}
 */
export async function catalogue() {
  const { playWords } = await import("../words/play.js");
  const engine = await createEngine();
  try {
    return { ...(await engine.catalogue()), ...elementWords, ...playWords };
  } finally {
    engine.close();
  }
}

// A page may load this script twice, and a server has no registry at all.
if (globalThis.customElements && !customElements.get("sudoku-stepper")) {
  customElements.define("sudoku-stepper", SudokuStepper);
  customElements.define("sudoku-hint", SudokuHint);
}
