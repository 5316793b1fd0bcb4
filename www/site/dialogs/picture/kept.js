// The last reading and its corrections outlast a reload. The whole picture would not fit in the tab's
// storage, so only its flattened grid is kept.

import { Shelf } from "../../../storage/shelf.js";
import { isDraft } from "../draft.js";

/** @import { Draft } from "../draft.js" */

/**
 * @typedef {object} Reading
 * @property {Draft} read as it was read
 * @property {Draft} draft as it has been corrected
 * @property {string[]} doubted the unsure cells that the user has not yet passed as right
 */

/** @type {Shelf<Reading & {flat: string}>} `flat` is a JPEG, in base 64 */
const shelf = new Shelf(
  "picture",
  ({ flat, read, draft, doubted }) =>
    atob(flat).startsWith("\xff\xd8") &&
    [read, draft].every(isDraft) &&
    doubted.every((/** @type {string} */ cell) => /^r[1-9]c[1-9]$/.test(cell)),
  "sessionStorage",
);

/** @type {WeakMap<HTMLCanvasElement, string>} so that a correction does not encode the picture again */
const encoded = new WeakMap();

/**
 * @param {HTMLCanvasElement} canvas the flattened grid
 * @param {Reading} reading
 */
export function keep(canvas, reading) {
  const flat = encoded.get(canvas) ?? canvas.toDataURL("image/jpeg", 0.85).split(",")[1];
  encoded.set(canvas, flat);
  shelf.set("last", { ...reading, flat });
}

export function recall() {
  const kept = shelf.get("last");
  if (!kept) return undefined;
  const { flat, ...reading } = kept;
  return { file: new Blob([Uint8Array.from(atob(flat), (byte) => byte.charCodeAt(0))]), reading };
}
