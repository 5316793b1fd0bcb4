import { SudokuStepper } from "./stepper.js";

export { english } from "../words/english.js";
export { SudokuStepper };

// A page may load this script twice, and a server has no registry at all.
if (globalThis.customElements && !customElements.get("sudoku-stepper")) {
  customElements.define("sudoku-stepper", SudokuStepper);
}
