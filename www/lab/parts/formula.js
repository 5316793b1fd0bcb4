// The choice of formula, which the parts about SAT share.

import { html } from "lit";
import { drawChoice, drawSwitch } from "../part.js";

/** @import { Clauses } from "../engine.js" */

/** @type {Record<Clauses["encoding"], string>} */
export const ENCODINGS = {
  weak: "Each cell has a digit, and no house has one twice.",
  "weak-pb": "As weak, and no cell has two digits.",
  "weak-pl": "As weak, and each house has each digit.",
  "dual-weak": "Each house has each digit, and no cell has two.",
  "dual-weak-pb": "As dual-weak, and no house has a digit twice.",
  "dual-weak-pl": "As dual-weak, and each cell has a digit.",
  strong: "All four groups of clauses.",
  log: "Each cell’s digit in binary, and no two alike in a house.",
};

export const ENCODING_IDS = /** @type {Clauses["encoding"][]} */ (Object.keys(ENCODINGS));

/**
 * @param {Clauses} formula
 * @param {() => void} changed
 */
export function drawEncoding(formula, changed) {
  const names = Object.fromEntries(ENCODING_IDS.map((id) => [id, id]));
  return drawChoice("Encoding", /** @type {typeof ENCODINGS} */ (names), formula.encoding, (id) => {
    formula.encoding = id;
    changed();
  });
}

/**
 * @param {Clauses} formula
 * @param {() => void} changed
 */
export function drawExclusion(formula, changed) {
  const check = (/** @type {boolean} */ checked) => {
    formula.exclude = checked;
    changed();
  };
  const added = formula.added.trim() && html`<span class="note">With your added clauses</span>`;
  return html`${drawSwitch("Forbid the solution", formula.exclude, check)}${added}`;
}
