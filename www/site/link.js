// The page's address. docs/page.md describes the format; every version of it must open for ever.

import { allDigits, fills, sizeOf } from "../board/position.js";

/** @import { Bookmark } from "../elements/walk/bookmark.js" */
/** @import { Position, PuzzleRecord } from "../engine/types.js" */

/**
 * @typedef {object} Link
 * @property {string} puzzle
 * @property {string} [layout]
 * @property {string} [regions]
 * @property {string} [clues] a Sukaku's, as the address has them
 * @property {{e?: string, c?: string}} [work] a player's entries and marks, as the address has them
 * @property {string} [title]
 * @property {boolean} [play]
 * @property {string} [techniques] ids, with spaces between
 * @property {boolean} [uniqueness]
 * @property {boolean} [trim]
 * @property {"dots" | "numerals"} [marks]
 * @property {Bookmark} [bookmark]
 */

const VERSION = "1";
const RADIX = 32;
const BITS = Math.log2(RADIX);

/**
 * The empty cells' masks, each in as many characters as the largest needs.
 * @param {string} filled
 * @param {number[]} candidates
 */
function writeCandidates(filled, candidates) {
  const masks = candidates.filter((_, index) => filled[index] === ".");
  const width = Math.ceil((32 - Math.clz32(Math.max(1, ...masks))) / BITS);
  return masks.map((mask) => mask.toString(RADIX).padStart(width, "0")).join("");
}

/**
 * @param {string} filled
 * @param {string} text
 */
function readCandidates(filled, text) {
  const width = text.length / (filled.split(".").length - 1);
  if (!/^[0-9a-v]*$/.test(text) || ![1, 2, 3, 4, 5].includes(width)) return undefined;
  let end = 0;
  const masks = [...filled].map((symbol) => {
    if (symbol !== ".") return 0;
    end += width;
    return Number.parseInt(text.slice(end - width, end), RADIX);
  });
  return masks.every((mask) => mask <= allDigits(sizeOf(masks.length))) ? masks : undefined;
}

/** @param {Position} position */
export const workAt = ({ filled, candidates }) => ({
  e: filled,
  c: writeCandidates(filled, candidates),
});

/**
 * @param {Link} link
 * @returns {string} the address's fragment, with its `#`
 */
export function writeLink(link) {
  const { step, path, position, technique } = link.bookmark ?? {};
  const keys = {
    layout: link.layout,
    regions: link.regions,
    marks: link.marks === "numerals" && link.marks,
    play: link.play && 1,
    techniques: link.techniques,
    uniqueness: link.uniqueness === false && "0",
    trim: link.trim && 1,
    s: step,
    f: path?.map((index) => index + 1).join("."),
    t: technique,
    ...(position ? workAt(position) : link.work),
    k: link.clues,
    title: link.title,
  };
  const more = Object.entries(keys).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  const version = more.length > 0 ? [["v", VERSION]] : [];
  return `#${new URLSearchParams([["p", link.puzzle], ...version, ...more])}`;
}

/**
 * The address of a link's starting position, and of nothing else.
 * @param {Link} link
 */
export const startOf = ({ puzzle, layout, regions, clues, work }) =>
  writeLink({ puzzle, layout, regions, clues, work });

/**
 * A link's starting position for the engine, which reads our addresses too.
 * @param {Link} link
 */
export const inputOf = (link) => (link.work || link.clues ? startOf(link) : link.puzzle);

/**
 * A link to a record's puzzle. A plain layout's name is its size, which the line says already.
 * @param {PuzzleRecord} record
 * @returns {Link}
 */
export const linkTo = ({ puzzle, layout, regions }) => ({
  puzzle,
  layout: /^\d/.test(layout) ? undefined : layout,
  regions,
});

/**
 * The properties that make a <sudoku-stepper> show a link.
 * @param {Link} link
 */
export const propertiesOf = (link) => ({
  puzzle: inputOf(link),
  layout: link.layout,
  regions: link.regions,
  bookmark: link.bookmark,
  techniques: link.techniques,
  uniqueness: link.uniqueness !== false,
  trim: Boolean(link.trim),
  playable: Boolean(link.play),
});

/**
 * Whatever else is wrong with a link, its puzzle is kept.
 * @param {string} fragment
 * @returns {(Link & {flaw?: "newer" | "damaged"}) | undefined}
 */
export function readLink(fragment) {
  const stated = [...new URLSearchParams(fragment.replace(/^#/, ""))].filter(([, value]) => value);
  const keys = Object.fromEntries(stated);
  const { p: puzzle, v = VERSION, layout, regions, k: clues, s = "0", f, t, e, c } = keys;
  if (!puzzle) return undefined;
  if (v !== VERSION) return { puzzle, layout, regions, clues, flaw: "newer" };
  const link = {
    puzzle,
    layout,
    regions,
    clues,
    title: keys.title,
    marks: keys.marks === "numerals" ? /** @type {const} */ ("numerals") : undefined,
    play: keys.play === "1",
    techniques: keys.techniques,
    uniqueness: keys.uniqueness !== "0",
    trim: keys.trim === "1",
  };

  const filled = e ?? puzzle;
  const candidates = c ? readCandidates(filled, c) : undefined;
  const badPosition = (c && !candidates) || ((e || c) && !fills(filled, puzzle));
  const badPlace = !/^\d{1,9}$/.test(s) || (f && !/^[1-9]\d{0,8}(\.[1-9]\d{0,8})*$/.test(f));
  if (badPosition || badPlace) return { ...link, flaw: "damaged" };
  const step = Number(s);
  if (step === 0) return { ...link, work: e || c ? { e, c } : undefined };
  const position = candidates && { filled, candidates };
  const path = f?.split(".").map((frame) => Number(frame) - 1) ?? [];
  return { ...link, bookmark: { step, path, position, technique: t } };
}
