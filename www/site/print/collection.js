// The collection that a booklet is made from. A tab keeps its own, and a new tab has the last that was brought.

import { Shelf } from "../../storage/shelf.js";

/** @import { Found } from "../../engine/types.js" */

/** A booklet chooses among the first so many of a collection. */
export const MOST_BROUGHT = 1000;

/** @typedef {{puzzles: Found[], count: number}} Brought `count` is that of the whole collection */

/** @param {Brought} stored */
const isSound = ({ puzzles, count }) => puzzles.every(Boolean) && count >= puzzles.length;

/** @type {Shelf<Brought>[]} */
const [ofTab, latest] = [
  new Shelf("collection", isSound, "sessionStorage"),
  new Shelf("collection", isSound),
];

/**
 * @param {Found[]} collection
 * @returns {boolean} whether it was stored
 */
export function handOver(collection) {
  const brought = { puzzles: collection.slice(0, MOST_BROUGHT), count: collection.length };
  latest.set("booklet", brought);
  return ofTab.set("booklet", brought);
}

export const handedOver = () => ofTab.get("booklet") ?? latest.get("booklet");
