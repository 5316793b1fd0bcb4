// The page's address. docs/page.md describes the format; every version of it must open for ever.

/** @import { Bookmark } from "../elements/bookmark.js" */

/**
 * @typedef {object} Link
 * @property {string} puzzle
 * @property {string} [layout]
 * @property {string} [regions]
 * @property {string} [marks]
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
  const blanks = filled.split(".").length - 1;
  const width = blanks > 0 ? text.length / blanks : 1;
  if (!/^[0-9a-v]*$/.test(text) || ![1, 2, 3, 4, 5].includes(width)) return undefined;
  let end = 0;
  return [...filled].map((symbol) => {
    if (symbol !== ".") return 0;
    end += width;
    return Number.parseInt(text.slice(end - width, end), RADIX);
  });
}

/**
 * @param {Link} link
 * @returns {string} the address's fragment, with its `#`
 */
export function writeLink({ puzzle, layout, regions, marks, bookmark }) {
  const { step, path, position, technique } = bookmark ?? {};
  const keys = {
    layout,
    regions,
    marks: marks === "numerals" && marks,
    s: step,
    f: path?.map((index) => index + 1).join("."),
    t: technique,
    e: position?.filled,
    c: position && writeCandidates(position.filled, position.candidates),
  };
  const more = Object.entries(keys).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  const version = more.length > 0 ? [["v", VERSION]] : [];
  return `#${new URLSearchParams([["p", puzzle], ...version, ...more])}`;
}

/**
 * Whatever else is wrong with a link, its puzzle is kept.
 * @param {string} fragment
 * @returns {(Link & {flaw?: "newer" | "damaged"}) | undefined}
 */
export function readLink(fragment) {
  const keys = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  const { p: puzzle, v = VERSION, layout, regions, marks, s = "0", f, t, e: filled, c = "" } = keys;
  if (!puzzle) return undefined;
  const link = { puzzle, layout, regions, marks };
  if (v !== VERSION) return { ...link, flaw: "newer" };

  const numbers = [s, ...(f?.split(".") ?? [])];
  const candidates = filled ? readCandidates(filled, c) : undefined;
  const badPosition = filled && (!candidates || filled.length !== puzzle.length);
  if (badPosition || !numbers.every((text) => /^\d+$/.test(text))) {
    return { ...link, flaw: "damaged" };
  }
  const [step, ...frames] = numbers.map(Number);
  const position = candidates && { filled, candidates };
  const path = frames.map((frame) => frame - 1);
  return { ...link, bookmark: { step, path, position, technique: t } };
}
