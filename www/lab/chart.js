// Line charts, as SVG.

import { html, svg } from "lit";
import { say } from "./words.js";

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {[x: number, y: number][]} points
 * @property {boolean} [dashed] for a line that is only there to compare with
 */

/**
 * @typedef {object} Axes
 * @property {string} x
 * @property {string} y
 * @property {boolean} [logarithmic] whether `y` goes in powers of ten
 * @property {boolean} [fromZero]
 */

const [WIDTH, HEIGHT] = [440, 200];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 18, 26, 38];
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/**
 * Round whole numbers that span `low` to `high`.
 * @param {number} low
 * @param {number} high
 */
function ticksOver(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/**
 * @param {number[]} ticks
 * @param {number} from
 * @param {number} to
 * @returns {(value: number) => number}
 */
function scaleOf(ticks, from, to) {
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  return (value) => Math.round(10 * (from + ((to - from) * (value - low)) / (high - low))) / 10;
}

/**
 * @param {Series[]} series
 * @param {Axes} axes
 */
export function drawChart(series, axes) {
  const level = axes.logarithmic ? Math.log10 : (/** @type {number} */ value) => value;
  const points = series.flatMap((line) => line.points);
  const levels = points.length > 0 ? points.map(([, y]) => level(y)) : [0];
  const xs = ticksOver(0, Math.max(1, ...points.map(([x]) => x)));
  const ys = ticksOver(axes.fromZero ? 0 : Math.min(...levels), Math.max(...levels));
  const [x, y] = [scaleOf(xs, LEFT, WIDTH - RIGHT), scaleOf(ys, HEIGHT - BOTTOM, TOP)];
  const rule = (/** @type {number} */ tick) => svg`
    <path class="rule-line" d="M${LEFT} ${y(tick)}H${WIDTH - RIGHT}" />
    <text class="end" x=${LEFT - 6} y=${y(tick) + 4}>${short.format(axes.logarithmic ? 10 ** tick : tick)}</text>`;
  /** @type {(line: Series, index: number) => string} */
  const look = ({ dashed }, index) => `series s${index}${dashed ? " dashed" : ""}`;
  const way = (/** @type {Series} */ line) =>
    line.points.map(([across, up]) => `${x(across)},${y(level(up))}`).join(" ");
  return html`<figure class="chart">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${say("chart", { x: axes.x, y: axes.y })}>
      <text class="start" x="0" y="12">${axes.y}</text>
      ${ys.map(rule)}
      ${xs.map((tick) => svg`<text x=${x(tick)} y=${HEIGHT - BOTTOM + 16}>${short.format(tick)}</text>`)}
      <text x=${(LEFT + WIDTH - RIGHT) / 2} y=${HEIGHT - 4}>${axes.x}</text>
      ${series.map((line, index) => svg`<polyline class=${look(line, index)} points=${way(line)} />`)}
    </svg>
    <figcaption>
      ${series.map(
        (line, index) =>
          html`<span><svg viewBox="0 0 22 6" aria-hidden="true"><path class=${look(line, index)} d="M1 3H21" /></svg>${line.name}</span>`,
      )}
    </figcaption>
  </figure>`;
}
