// The latest round of practice in each lesson, kept for as long as the tab is open.

import { Shelf } from "../storage/shelf.js";

/**
 * @typedef {object} Round
 * @property {number} seed which position
 * @property {import("./exercises.js").Claim[]} claims the learner's marks
 * @property {boolean} answered whether its answer has been on show, after which it earns no credit
 */

/** @param {any} claim */
const isClaim = (claim) =>
  /^r[1-9]c[1-9]=[1-9]$/.test(claim?.at) && ["place", "discard"].includes(claim.as);

/** @type {Shelf<Round>} by lesson */
export const rounds = new Shelf(
  "round",
  ({ seed, claims }) =>
    Number.isSafeInteger(seed) && Array.isArray(claims) && claims.every(isClaim),
  "sessionStorage",
);
