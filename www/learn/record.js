// How often the learner has found each technique.

import { Shelf } from "../storage/shelf.js";

/** @type {Shelf<{found: number}>} by lesson */
const shelf = new Shelf("lesson", ({ found }) => Number.isSafeInteger(found));
/** @type {Map<string, number>} the counts of this visit, which outlast any trouble with storage */
const here = new Map();

/** @param {string} lesson */
export const successesIn = (lesson) =>
  Math.max(shelf.get(lesson)?.found ?? 0, here.get(lesson) ?? 0);

/** @param {string} lesson */
export function recordSuccess(lesson) {
  const found = successesIn(lesson) + 1;
  here.set(lesson, found);
  shelf.set(lesson, { found });
}
