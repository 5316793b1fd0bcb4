// The collection that a booklet is made from. It waits in the tab's storage, and so outlasts a reload.

import { Shelf } from "../../storage/shelf.js";

/** @import { Found } from "../../engine/types.js" */

/** A booklet chooses among the first so many of a collection. */
export const MOST_BROUGHT = 1000;

/** @type {Shelf<{puzzles: Found[], count: number}>} `count` is that of the whole collection */
const shelf = new Shelf(
  "collection",
  ({ puzzles, count }) => puzzles.every(Boolean) && count >= puzzles.length,
  "sessionStorage",
);

/**
 * @param {Found[]} collection
 * @returns {boolean} whether it was stored
 */
export const handOver = (collection) =>
  shelf.set("booklet", { puzzles: collection.slice(0, MOST_BROUGHT), count: collection.length });

export const handedOver = () => shelf.get("booklet");
