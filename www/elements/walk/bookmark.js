// A step's number means nothing once the finders have changed. So a bookmark also holds the position
// before the step and its technique, from which the same step can always be found again.

import { digitsOf } from "../../board/position.js";

/** @import { SudokuEngine } from "../../engine/index.js" */
/** @import { Stepper } from "../../engine/stepper.js" */
/** @import { Input, Options, Position } from "../../engine/types.js" */
/** @import { Cursor } from "./walk.js" */

/**
 * @typedef {object} Bookmark
 * @property {number} step the step's number; 0 for the start
 * @property {number[]} [path] the way into its frames
 * @property {Position} [position] the position before it
 * @property {string} [technique]
 */

/** @type {(a: Position, b: Position) => boolean} */
const samePosition = (a, b) => a.filled === b.filled && a.candidates.join() === b.candidates.join();

/**
 * Opens a puzzle at a bookmark: in the walk from the givens if that passes through it, and
 * otherwise in a walk that starts from the bookmark's position.
 * @param {SudokuEngine} engine
 * @param {Input} input
 * @param {Options} options
 * @param {Bookmark} bookmark
 * @returns {Promise<{stepper: Stepper, cursor: Cursor}>}
 */
export async function resume(engine, input, options, { step, path = [], position, technique }) {
  const stepper = await engine.stepper(input, options);
  const usual = { stepper, cursor: { number: step, path } };
  const { cells } = stepper.geometry;
  if (position?.filled.length !== cells.length || stepper.record.outcome !== "solved") {
    return usual;
  }

  const there = step > 0 ? await stepper.peek(step) : { step: null, position: stepper.start };
  if (samePosition(there.position, position) && there.step?.technique === technique) return usual;

  stepper.close();
  const marked = cells
    .map((cell, index) => /** @type {const} */ ([cell, digitsOf(position.candidates[index])]))
    .filter(([, digits]) => digits.length > 0);
  const from = {
    puzzle: stepper.record.puzzle,
    layout: stepper.record.layout,
    regions: stepper.record.regions,
    clues: stepper.record.clues,
    entered: position.filled,
    candidates: Object.fromEntries(marked),
  };
  const opening = { ...options, first: technique };
  // A technique that this version lacks is no reason to lose the position.
  const isKnown = (await engine.techniques()).some(({ id }) => id === technique);
  return {
    stepper: await engine.stepper(from, isKnown ? opening : options),
    cursor: { number: Math.min(step, 1), path },
  };
}
