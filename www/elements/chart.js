import { html, nothing } from "lit";

/** @import { Look } from "../board/board.js" */
/** @import { Summary } from "./walk.js" */

/** The chart's height, in ratings. It is the same for every puzzle, so that charts compare. */
const TOP = 11;

/**
 * Each step's difficulty along the solution, as a button that jumps to the hardest.
 * @param {Summary[]} steps
 * @param {number} current the current step's index
 * @param {(index: number) => void} jump
 * @param {Look} look
 */
export function drawChart(steps, current, jump, { say }) {
  if (steps.length < 2) return nothing;
  const ratings = steps.map(({ rating = 0 }) => rating);
  const hardest = ratings.indexOf(Math.max(...ratings));
  const bar = (/** @type {number} */ index) => `M${index} ${TOP}v${-ratings[index]}h1V${TOP}z`;
  const label = say("ui.chart", { number: hardest + 1, name: steps[hardest].name });
  return html`<button class="chart" part="chart" aria-label=${label} title=${label} @click=${() => jump(hardest)}>
    <svg viewBox="0 0 ${steps.length} ${TOP}" preserveAspectRatio="none" aria-hidden="true">
      <path d=${steps.map((_, index) => bar(index)).join("")} />
      <path class="hardest" d=${bar(hardest)} />
      <path class="current" d=${steps[current] ? `M${current + 0.5} 0V${TOP}` : ""} />
    </svg>
  </button>`;
}
