import { html } from "lit";
import { encode } from "uqr";

/** The most bytes that leave a code's squares large enough to scan, at the size that a page can spare. */
const MOST_BYTES = 1400;

/** In millimetres: the side of a square that phones read from plain paper, and of the smallest code. */
const [SQUARE, SMALLEST] = [0.38, 19];

/** @typedef {{path: string, squares: number}} Code */

/**
 * @param {string} address
 * @returns {Code | undefined} nothing if the address is too long
 */
export function codeOf(address) {
  if (address.length > MOST_BYTES) return undefined;
  const { data, size } = encode(address, { border: 0, boostEcc: true });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ index: x, 0: { length } }) => `M${x} ${y}h${length}v1h-${length}z`,
    ),
  );
  return { path: runs.join(""), squares: size };
}

/**
 * The margin that a scanner needs is left to the page.
 * @param {Code} code
 * @param {string} label
 */
export function drawCode({ path, squares }, label) {
  const side = `${Math.max(squares * SQUARE, SMALLEST)}mm`;
  return html`<svg class="code" role="img" aria-label=${label} viewBox="0 0 ${squares} ${squares}"
    width=${side} height=${side} shape-rendering="crispEdges"><path d=${path} /></svg>`;
}
