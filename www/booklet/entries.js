// A booklet's puzzles, each with all that its pages show of it.

import { numberOf } from "../engine/orders.js";
import { engine } from "../site/engine.js";
import { printable } from "../site/print/puzzle.js";

/** @import { Style } from "../engine/orders.js" */
/** @import { Found, Input, Options, Position, PuzzleRecord, Step } from "../engine/types.js" */
/** @import { Printable } from "../site/print/puzzle.js" */
/** @import { Choices } from "./choices.js" */

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {Printable} puzzle
 * @property {Pick<PuzzleRecord, "grade" | "rating">} rated
 * @property {string} solution
 * @property {{step: Step, position: Position}} [hardest] the hardest step, and the position before it
 */

/** @typedef {{skipped: number}} Skipped a puzzle of a collection that lacks a single solution, by its number */

/** A small layout has few puzzles, so one may come twice. It is asked for afresh this many times. */
const MOST_REPEATS = 20;

/** @type {Map<string, Entry>} by order, so that a change of the count or the levels keeps what it can */
const ordered = new Map();
/** @type {WeakMap<Found, {rated?: PuzzleRecord, entry?: Entry}>} */
const brought = new WeakMap();

/**
 * @param {Input} input
 * @param {Entry["rated"]} rated
 * @param {AbortSignal} signal
 * @returns {Promise<Entry>}
 */
async function entryOf(input, { grade, rating }, signal) {
  const stepper = await engine.stepper(input, { path: "lean", signal });
  try {
    /** @type {Entry["hardest"]} */
    let hardest;
    for (let step = await stepper.next({ signal }); step; step = await stepper.next({ signal })) {
      if (!hardest || isHarder(step, hardest.step)) hardest = { step, position: stepper.position };
    }
    const { key, definition, record } = stepper;
    const puzzle = await printable(definition, signal);
    return { key, puzzle, rated: { grade, rating }, solution: record.solution ?? "", hardest };
  } finally {
    stepper.close();
  }
}

/** @type {(step: Step, other: Step) => boolean} */
const isHarder = (step, other) =>
  (Number(step.rating) - Number(other.rating) || Number(step.effort) - Number(other.effort)) > 0;

/**
 * New puzzles, shared evenly among the levels, easiest first.
 * @param {Choices} choices
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Entry>}
 */
export async function* newEntries({ seed, count, levels, style, layout, symmetry }, signal) {
  const keys = new Set();
  for (const [index, grade] of levels.entries()) {
    const order = { seed, grade, style: /** @type {Style} */ (style), layout, symmetry };
    const share = Math.ceil((count - index) / levels.length);
    for (let [nth, made] = [0, 0]; made < share && nth < share + MOST_REPEATS; nth++) {
      const options = /** @type {Options} */ ({ ...order, number: numberOf(order, nth) });
      const entry = ordered.get(JSON.stringify(options)) ?? (await newEntry(options, signal));
      if (keys.has(entry.key)) continue;
      keys.add(entry.key);
      made += 1;
      yield entry;
    }
  }
}

/**
 * @param {Options} options
 * @param {AbortSignal} signal
 */
async function newEntry(options, signal) {
  const record = await engine.generate({ ...options, signal });
  const entry = await entryOf(asSet(record), record, signal);
  ordered.set(JSON.stringify(options), entry);
  return entry;
}

/**
 * The first puzzles of a collection that are of the chosen levels, in its own order.
 * @param {Found[]} collection
 * @param {Choices} choices
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Entry | Skipped>}
 */
export async function* broughtEntries(collection, { count, levels }, signal) {
  let made = 0;
  for (const [index, found] of collection.entries()) {
    if (made === count) return;
    const known = brought.get(found) ?? {};
    brought.set(found, known);
    if (!found.error) known.rated ??= await engine.rate(asSet(found), { signal });
    const { rated } = known;
    if (!rated?.grade) yield { skipped: index + 1 };
    else if (levels.includes(rated.grade.id)) {
      known.entry ??= await entryOf(asSet(found), rated, signal);
      made += 1;
      yield known.entry;
    }
  }
}

/**
 * A puzzle without what a player wrote in it.
 * @param {Found | PuzzleRecord} found
 */
const asSet = (found) =>
  /** @type {Input} */ ({ ...found, entered: undefined, candidates: undefined });
