import { html, nothing } from "lit";

/** @import { Look } from "../../board/board.js" */
/** @import { Summary } from "../walk/walk.js" */

/** The least height of the chart, in ratings, so that an easy puzzle looks easy. */
const LEAST_TOP = 4;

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
  const top = Math.max(ratings[hardest], LEAST_TOP);
  const bar = (/** @type {number} */ index) => `M${index} ${top}v${-ratings[index]}h1V${top}z`;
  const label = say("ui.chart", { number: hardest + 1, name: steps[hardest].name });
  return html`<button class="chart" part="chart" aria-label=${label} title=${label} @click=${() => jump(hardest)}>
    <svg viewBox="0 0 ${steps.length} ${top}" preserveAspectRatio="none" aria-hidden="true">
      <path d=${steps.map((_, index) => bar(index)).join("")} />
      <path class="hardest" d=${bar(hardest)} />
      <path class="current" d=${steps[current] ? `M${current + 0.5} 0V${top}` : ""} />
    </svg>
  </button>`;
}
