// What a player has written. A sheet never changes: each edit makes another, so undoing is a lookup.

import { digitOf, digitsOf, parsePlacement, symbolOf } from "../../board/notation.js";

/** @import { Plan } from "../../board/plan.js" */
/** @import { Position } from "../../engine/types.js" */

/**
 * @typedef {object} Sheet
 * @property {string} filled a line, with the givens
 * @property {number[]} marks each cell's pencil marks as a mask; 0 where it has none yet
 * @property {Record<string, number>} colours by cell or Placement, from 1
 * @property {boolean} auto whether a cell without marks shows all its candidates
 */

/**
 * A sheet as plain data, which the engine also takes as an input. Every version must open for ever.
 * @typedef {object} Progress
 * @property {1} version
 * @property {string} puzzle
 * @property {string} entered
 * @property {Record<string, string>} candidates
 * @property {Record<string, number>} colours
 * @property {boolean} auto
 */

export const COLOURS = [1, 2, 3, 4, 5, 6];

/** @param {number} digit */
export const bitOf = (digit) => 1 << (digit - 1);

/** @param {Plan} plan */
export const allDigits = (plan) => 2 ** plan.size - 1;

/**
 * @param {string} line
 * @param {number} index
 * @param {number} digit 0 for a blank
 */
export const withDigit = (line, index, digit) =>
  line.slice(0, index) + (digit ? symbolOf(digit) : ".") + line.slice(index + 1);

/**
 * @param {Plan} plan
 * @param {string} puzzle
 * @param {Sheet} sheet
 * @returns {Progress}
 */
export function toProgress(plan, puzzle, { filled, marks, colours, auto }) {
  const marked = plan.cells.flatMap((cell, index) =>
    marks[index] && filled[index] === "."
      ? [[cell, digitsOf(marks[index]).map(symbolOf).join("")]]
      : [],
  );
  const candidates = Object.fromEntries(marked);
  return { version: 1, puzzle, entered: filled, candidates, colours: { ...colours }, auto };
}

/**
 * The sheet of some progress, unless that is damaged or belongs to another puzzle.
 * @param {Plan} plan
 * @param {string} puzzle
 * @param {Partial<Progress> | undefined} progress
 * @returns {Sheet | undefined}
 */
export function fromProgress(plan, puzzle, progress) {
  const { version, entered, candidates, colours, auto } = progress ?? {};
  if (version !== 1 || progress?.puzzle !== puzzle || typeof entered !== "string") return undefined;
  const isDigit = (/** @type {string} */ symbol) =>
    digitOf(symbol) > 0 && digitOf(symbol) <= plan.size;
  const fits = [...entered].every((symbol, index) =>
    puzzle[index] === "." ? symbol === "." || isDigit(symbol) : symbol === puzzle[index],
  );
  if (!fits || entered.length !== puzzle.length) return undefined;
  const marks = plan.cells.map((cell) =>
    [...String(candidates?.[cell] ?? "")]
      .filter(isDigit)
      .reduce((mask, symbol) => mask | bitOf(digitOf(symbol)), 0),
  );
  const painted = Object.entries(colours ?? {}).filter(
    ([at, colour]) => plan.indexOf(parsePlacement(at).cell) >= 0 && COLOURS.includes(colour),
  );
  return { filled: entered, marks, colours: Object.fromEntries(painted), auto: auto === true };
}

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
    const before = marks[index] || (sheet.auto ? allDigits(plan) : position.candidates[index]);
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
