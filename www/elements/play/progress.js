// A game as plain data, for storing. Every version must open for ever.

import { digitOf, symbolOf } from "../../board/notation.js";
import { allDigits, digitsOf, fills, maskOf } from "../../board/position.js";
import { blankSheet, COLOURS } from "./sheet.js";

/** @import { Plan } from "../../board/plan.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * The engine takes it as an input too.
 * @typedef {object} Progress
 * @property {1} version
 * @property {string} puzzle
 * @property {string} entered
 * @property {Record<string, string>} candidates
 * @property {Record<string, number>} colours
 * @property {boolean} auto
 * @property {Edit[]} [undo] the way back, nearest first
 * @property {Edit[]} [redo]
 */

/**
 * What differs in the next sheet. Marks of `""` and a colour of 0 are gone.
 * @typedef {Partial<Pick<Progress, "entered" | "candidates" | "colours" | "auto">>} Edit
 */

/** How many edits are kept, each way. */
const MOST_EDITS = 100;

/** @param {number} mask */
const symbolsOf = (mask) => digitsOf(mask).map(symbolOf).join("");

/** @type {(sheet: Sheet, index: number) => number} marks under a digit are not kept */
const marksAt = ({ filled, marks }, index) => (filled[index] === "." && marks[index]) || 0;

/**
 * The pencil marks of each cell that has any, or that has others than in an earlier sheet.
 * @param {Plan} plan
 * @param {Sheet} sheet
 * @param {Sheet} [earlier]
 * @returns {Record<string, string>}
 */
export function candidatesOf(plan, sheet, earlier) {
  const changed = plan.cells.flatMap((cell, index) => {
    const mask = marksAt(sheet, index);
    return mask === (earlier ? marksAt(earlier, index) : 0) ? [] : [[cell, symbolsOf(mask)]];
  });
  return Object.fromEntries(changed);
}

/**
 * @param {Plan} plan
 * @param {Sheet} from
 * @param {Sheet} to
 * @returns {Edit}
 */
function editOf(plan, from, to) {
  const candidates = candidatesOf(plan, to, from);
  const colours = Object.keys({ ...from.colours, ...to.colours })
    .filter((at) => from.colours[at] !== to.colours[at])
    .map((at) => [at, to.colours[at] ?? 0]);
  return {
    ...(from.filled !== to.filled && { entered: to.filled }),
    ...(Object.keys(candidates).length > 0 && { candidates }),
    ...(colours.length > 0 && { colours: Object.fromEntries(colours) }),
    ...(from.auto !== to.auto && { auto: to.auto }),
  };
}

/**
 * @param {Plan} plan
 * @param {string} puzzle
 * @param {Sheet[]} sheets
 * @param {number} at the one in use
 * @returns {Progress}
 */
export function toProgress(plan, puzzle, sheets, at) {
  const sheet = sheets[at];
  /** @param {Sheet[]} way */
  const edits = (way) =>
    way.slice(0, MOST_EDITS).map((to, index) => editOf(plan, way[index - 1] ?? sheet, to));
  return {
    version: 1,
    puzzle,
    entered: sheet.filled,
    candidates: candidatesOf(plan, sheet),
    colours: { ...sheet.colours },
    auto: sheet.auto,
    undo: edits(sheets.slice(0, at).reverse()),
    redo: edits(sheets.slice(at + 1)),
  };
}

/**
 * A sheet after an edit that anything may have written. Marks and colours that make no sense are left out.
 * @param {Plan} plan
 * @param {string} puzzle
 * @param {Sheet} sheet
 * @param {Edit | null} edit
 * @returns {Sheet | undefined} nothing if its digits are damaged
 */
function edited(plan, puzzle, sheet, edit) {
  const { entered = sheet.filled, candidates, colours, auto = sheet.auto } = edit ?? {};
  if (!fills(entered, puzzle)) return undefined;
  const all = allDigits(plan.size);
  const marks = plan.cells.map((cell, index) => {
    const symbols = candidates?.[cell];
    if (entered[index] !== ".") return 0;
    return typeof symbols === "string"
      ? maskOf([...symbols].map(digitOf)) & all
      : sheet.marks[index];
  });
  const painted = Object.entries({ ...sheet.colours, ...colours }).filter(([at, colour]) => {
    const [, cell, digit = 1] = /^(\w+)(?:=([1-9]\d?))?$/.exec(at) ?? [];
    return plan.indexOf(cell) >= 0 && Number(digit) <= plan.size && COLOURS.includes(colour);
  });
  return { filled: entered, marks, colours: Object.fromEntries(painted), auto: auto === true };
}

/**
 * The sheets of some progress, unless that is damaged or belongs to another puzzle. Undo and redo
 * stop short of a damaged edit.
 * @param {Plan} plan
 * @param {string} puzzle
 * @param {Partial<Progress> | undefined} progress
 * @returns {{sheets: Sheet[], at: number} | undefined}
 */
export function fromProgress(plan, puzzle, progress) {
  if (progress?.version !== 1 || progress.puzzle !== puzzle || !progress.entered) return undefined;
  const sheet = edited(plan, puzzle, blankSheet(puzzle), progress);
  if (!sheet) return undefined;
  /** @param {unknown} edits */
  const follow = (edits) => {
    /** @type {Sheet[]} */
    const way = [];
    for (const edit of Array.isArray(edits) ? edits.slice(0, MOST_EDITS) : []) {
      const next = edited(plan, puzzle, way.at(-1) ?? sheet, edit);
      if (!next) break;
      way.push(next);
    }
    return way;
  };
  const before = follow(progress.undo).reverse();
  return { sheets: [...before, sheet, ...follow(progress.redo)], at: before.length };
}
