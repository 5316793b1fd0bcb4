// The list of a solution's steps, with its outline and its chart. It loads while the engine does.

import { css, html, nothing } from "lit";
import { rowStyles } from "../walk/row-styles.js";
import { drawSteps } from "../walk/step-list.js";
import { summarise } from "../walk/walk.js";
import { drawChart } from "./chart.js";
import { drawOutline } from "./outline.js";

/** @import { Screen } from "./view.js" */

export { createFollower } from "../walk/scrolling.js";

const listStyles = css`
  .list { display: flex; flex-direction: column; max-height: 22em; overflow: hidden; }
  .list .place { flex: none; padding: 0.6em 1.17em; border-bottom: 1px solid var(--_line); }
  .list ol { margin: 0; padding: 0; list-style: none; }
  .list > ol { position: relative; padding: 0.3em; overflow: auto; scrollbar-width: thin; }
  .row .number { flex: none; min-width: 3.1em; }
  .row.run .name, ol ol .row .name { font-weight: 400; }
  ol ol .name { padding-left: 0.8em; }
  .run .icon { width: 1em; }
  .run[aria-expanded="true"] .icon { rotate: 90deg; }
  .chart { width: 11em; height: 2.3em; margin: -0.25em 0; border-radius: 0.3em; }
  .chart:hover { background: var(--_wash); }
  .chart svg { display: block; width: 100%; height: 100%; fill: color-mix(in srgb, var(--_muted) 55%, transparent); }
  .chart path[class] { stroke-width: 1.5; vector-effect: non-scaling-stroke; }
  .hardest { fill: var(--_conclusion); stroke: var(--_conclusion); }
  .current { stroke: var(--_accent); }
  .list .switch { flex: none; margin: -0.3em auto -0.3em -0.75em; font-size: 1em; }
  .list .switch button { padding-block: 0.25em; }
  .list .chart { flex: 0 1 auto; min-width: 0; }
  .row.key-step { align-items: baseline; }
  .key-step small { display: block; color: var(--_muted); font-size: 0.93em; font-weight: 400; }
  @container (min-width: 44em) {
    .list { grid-area: list; max-height: none; contain: size; }
  }
`;

export const styles = [rowStyles, listStyles];

/**
 * The solution's steps, or inside a step, its frames.
 * @param {Screen} screen
 */
export function drawList({ walk, look, jump, outlined, showOutline }) {
  if (!walk?.view || !walk.walkable) return nothing;
  const { say } = look;
  const { cursor, siblings } = walk.view;
  const { number, path } = cursor;
  const index = path.at(-1);
  let title = say("ui.list");
  const hasOutline = index === undefined && walk.outline.length > 0;
  let rows;
  let chart;
  if (index === undefined) {
    const toStep = (/** @type {number} */ to) => jump({ number: to + 1, path });
    rows =
      hasOutline && outlined
        ? drawOutline(walk.outline, number - 1, toStep)
        : drawSteps(walk.steps, number - 1, toStep, look);
    chart = drawChart(walk.steps, number - 1, toStep, look);
  } else {
    const trail = [number, ...path.slice(0, -1).map((outer) => outer + 1)];
    const frames = siblings.map(({ step }) => ({ ...summarise(step), single: false }));
    title = say("ui.list.inner", { step: trail.join(".") });
    rows = drawSteps(frames, index, (to) => jump({ number, path: path.with(-1, to) }), look);
  }
  const growing = index === undefined && !walk.complete && !walk.error;
  /** @type {(label: string, shows: boolean) => unknown} */
  const tab = (label, shows) =>
    html`<button aria-pressed=${shows === outlined} @click=${() => showOutline(shows)}>${label}</button>`;
  const heading = hasOutline
    ? html`<div class="switch">${tab(title, false)}${tab(say("ui.outline", { count: walk.outline.length }), true)}</div>`
    : html`<span>${title}</span>`;
  return html`<nav class="list panel" part="steps" aria-label=${title}>
    <div class="place">
      ${heading}${growing ? html`<span class="growing">${say("ui.searching")}</span>` : nothing}
      ${chart}
    </div>
    <ol part=${hasOutline && outlined ? "outline" : nothing}>${rows}</ol>
  </nav>`;
}
