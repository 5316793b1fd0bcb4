import { html, nothing } from "lit";
import { cellName, parsePlacement, symbolOf } from "../../board/notation.js";
import { icon } from "../../style/icons.js";

/** @import { Look } from "../../board/board.js" */
/** @import { Summary } from "./walk.js" */

/**
 * The steps' indices, with each run of singles together and every other step alone.
 * @param {Summary[]} steps
 */
function runsOf(steps) {
  /** @type {number[][]} */
  const runs = [];
  steps.forEach(({ single }, index) => {
    if (single && steps[index - 1]?.single) runs.at(-1)?.push(index);
    else runs.push([index]);
  });
  return runs;
}

/**
 * @param {Pick<Summary, "place" | "discard">} step
 * @param {Look} look
 */
export function effectOf({ place = [], discard = [] }, { notation, say }) {
  const [first] = [...place, ...discard];
  if (!first) return "";
  const { cell, digit } = parsePlacement(first);
  const args = { cell: cellName(cell, notation), digit: symbolOf(digit), count: discard.length };
  return say(place.length > 0 ? "ui.list.place" : "ui.list.discard", args);
}

/**
 * A list of steps. A run of singles is one row, and unfolds while the current step is in it.
 * @param {Summary[]} steps
 * @param {number} current the current step's index
 * @param {(index: number) => void} jump
 * @param {Look} look
 */
export function drawSteps(steps, current, jump, look) {
  const { say } = look;
  /** @param {number} index */
  const row = (index) => html`<li>
    <button class="row" aria-current=${index === current ? "step" : nothing} @click=${() => jump(index)}>
      <span class="number">${index + 1}</span>
      <span class="name">${steps[index].name}</span>
      <span class="effect">${effectOf(steps[index], look)}</span>
    </button>
  </li>`;
  return runsOf(steps).map((run) => {
    if (run.length === 1) return row(run[0]);
    const open = run.includes(current);
    const range = say("ui.list.range", { first: run[0] + 1, last: run[0] + run.length });
    return html`<li>
      <button class="row run" aria-expanded=${open} @click=${() => jump(run[0])}>
        <span class="number">${range}</span>
        <span class="name">${say("ui.list.singles", { count: run.length })}</span>
        ${icon("next")}
      </button>
      ${open ? html`<ol>${run.map(row)}</ol>` : nothing}
    </li>`;
  });
}
