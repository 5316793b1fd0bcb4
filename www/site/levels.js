// How hard a puzzle is, as the site says it: the level of the techniques that it needs, and the Explainer's number.

/** @import { PuzzleRecord } from "../engine/types.js" */

/**
 * Such as "Hard 6.6". A puzzle with constraints has no number.
 * @param {Pick<PuzzleRecord, "grade" | "rating">} record
 */
export const levelInWords = ({ grade, rating }) =>
  grade && [grade.name, rating?.toFixed(1)].filter(Boolean).join(" ");
