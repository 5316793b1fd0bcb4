// What both elements make of their attributes, and of a part that fails to load.

import { EngineError } from "../engine/errors.js";

/** @import { Options } from "../engine/types.js" */
/** @import { Catalogue } from "../words/say.js" */
/** @import { SudokuHint } from "./hint.js" */
/** @import { SudokuStepper } from "./stepper.js" */

/**
 * @param {SudokuStepper | SudokuHint} element
 * @returns {Options}
 */
export function optionsOf(element) {
  return {
    layout: element.layout || undefined,
    regions: element.regions || undefined,
    techniques: element.techniques?.match(/[^\s,]+/g) ?? undefined,
    maxRating: element.maxRating ?? undefined,
    uniqueness: element.uniqueness !== false,
    notation: element.notation ?? undefined,
    messages: element.messages,
  };
}

/**
 * @param {unknown} cause what `import()` threw, which names the file
 * @param {Catalogue} [messages]
 */
export const loadError = (cause, messages) =>
  new EngineError({ kind: "load", id: "engine.part", args: { cause: `${cause}` } }, messages);
