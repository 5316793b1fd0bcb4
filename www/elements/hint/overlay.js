// Highlights over a site's own grid. They lie in the top layer, so the site's DOM and styles stay as they are.

import { html } from "lit";
import { drawBoard } from "../../board/board.js";
import { Plan } from "../../board/plan.js";

/** @import { Look, Scene } from "../../board/board.js" */
/** @import { Geometry } from "../../engine/types.js" */
/** @import { SiteCell } from "./site-grid.js" */

/**
 * @param {Scene} scene
 * @param {Look} look
 * @param {boolean} marked whether the site shows pencil marks, which ours would lie on
 */
export const drawOverlay = (scene, look, marked) =>
  html`<div class="overlay ${marked ? "marked" : ""}" popover="manual" aria-hidden="true">${drawBoard(scene, look)}</div>`;

/**
 * Stretches the drawing so that its cells lie on the site's.
 * @param {HTMLElement} overlay
 * @param {Geometry} geometry
 * @param {SiteCell[]} cells
 */
export function fitOverlay(overlay, geometry, cells) {
  // Every layout has cells in these two corners.
  const [first, last] = [cells[0], cells[cells.length - 1]].map(({ element }) =>
    element.getBoundingClientRect(),
  );
  const visible = first.width > 0;
  overlay.togglePopover(visible);
  const { width, height } = Plan.of(geometry);
  const board = /** @type {SVGSVGElement} */ (overlay.querySelector("svg"));
  board.setAttribute("viewBox", `0 0 ${width} ${height}`);
  board.setAttribute("preserveAspectRatio", "none");
  Object.assign(overlay.style, {
    left: `${first.left + scrollX}px`,
    top: `${first.top + scrollY}px`,
    width: `${last.right - first.left}px`,
    height: `${last.bottom - first.top}px`,
  });
}
