// What a player has written. A sheet never changes: each edit makes another, so undoing is a lookup.

import { digitOf, parsePlacement } from "../../board/notation.js";
import { allDigits, bitOf, unmarked, withDigit } from "../../board/position.js";

/** @import { Plan } from "../../board/plan.js" */
/** @import { Position } from "../../engine/types.js" */

/**
 * @typedef {object} Sheet
 * @property {string} filled a line, with the givens
 * @property {number[]} marks each cell's pencil marks as a mask; 0 where it has none yet
 * @property {Record<string, number>} colours by cell or Placement, from 1
 * @property {boolean} auto whether a cell without marks shows all its candidates
 */

export const COLOURS = [1, 2, 3, 4, 5, 6];

/**
 * @param {string} filled
 * @returns {Sheet}
 */
export const blankSheet = (filled) => ({
  filled,
  marks: unmarked(filled).candidates,
  colours: {},
  auto: false,
});

/**
 * The sheet after a step. A cell without marks gets them, or its discard could not be written down.
 * @param {Plan} plan
 * @param {Sheet} sheet
 * @param {{place: string[], discard: string[]}} step
 * @param {Position} position the position that the step reasons from
 * @returns {Sheet}
 */
export function afterStep(plan, sheet, { place, discard }, position) {
  let { filled } = sheet;
  const marks = [...sheet.marks];
  for (const { cell, digit } of discard.map(parsePlacement)) {
    const index = plan.indexOf(cell);
    const before = marks[index] || (sheet.auto ? allDigits(plan.size) : position.candidates[index]);
    marks[index] = before & ~bitOf(digit);
  }
  for (const { cell, digit } of place.map(parsePlacement)) {
    filled = withDigit(filled, plan.indexOf(cell), digit);
  }
  return { ...sheet, filled, marks };
}

/**
 * The sheet with wrong entries rubbed out, and wrongly struck candidates put back.
 * @param {Plan} plan
 * @param {Sheet} sheet
 * @param {string[]} mistakes
 * @returns {Sheet}
 */
export function mended(plan, sheet, mistakes) {
  let { filled } = sheet;
  const marks = [...sheet.marks];
  for (const { cell, digit } of mistakes.map(parsePlacement)) {
    const index = plan.indexOf(cell);
    if (digitOf(filled[index]) === digit) filled = withDigit(filled, index, 0);
    else marks[index] |= bitOf(digit);
  }
  return { ...sheet, filled, marks };
}
