// The ids by which a puzzle is ordered.

/** Easiest first. */
export const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];

export const STYLES = /** @type {const} */ ([
  "plain",
  "killer",
  "thermometer",
  "kropki",
  "anti-knight",
]);

/** @typedef {(typeof STYLES)[number]} Style */

/**
 * A `number` for each puzzle of a seed. Orders that shared one would share their solution too.
 * @param {{style: Style, grade: string}} order
 * @param {number} [nth] which of that order's puzzles, from 0
 */
export const numberOf = ({ style, grade }, nth = 0) =>
  100 * nth + 10 * STYLES.indexOf(style) + Math.max(LEVELS.indexOf(grade), 0);
