// The choice of formula, which the parts about SAT share.

import { html } from "lit";
import { drawChoice, drawSwitch } from "../controls.js";
import { say } from "../words.js";

/** @import { Clauses } from "../engine.js" */

/** @type {Clauses["encoding"][]} */
export const ENCODINGS = [
  "weak",
  "weak-pb",
  "weak-pl",
  "dual-weak",
  "dual-weak-pb",
  "dual-weak-pl",
  "strong",
  "log",
];

/**
 * @param {Clauses} formula
 * @param {() => void} changed
 */
export function drawEncoding(formula, changed) {
  const choose = (/** @type {Clauses["encoding"]} */ id) => {
    formula.encoding = id;
    changed();
  };
  return drawChoice(say("encoding"), ENCODINGS, formula.encoding, choose, String);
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
  const added = formula.added.trim() && html`<span class="note">${say("formula.added")}</span>`;
  return html`${drawSwitch(say("formula.exclude"), formula.exclude, check)}${added}`;
}
