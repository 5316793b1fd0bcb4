// What a player adds over the board: colours, and one digit lit everywhere.

import { nothing, svg } from "lit";
import { parsePlacement } from "./notation.js";
import { bitOf } from "./position.js";

/** @import { Plan } from "./plan.js" */
/** @import { Position } from "../engine/types.js" */

/**
 * @param {Plan} plan
 * @param {Position} position
 * @param {number} lit a digit, or 0
 * @param {Record<string, number>} colours by cell or Placement
 */
export function drawInk(plan, { filled, candidates }, lit, colours = {}) {
  /** @type {(at: string, name: string) => unknown} */
  const ring = (at, name) => {
    const { cell, digit } = parsePlacement(at);
    if (!(candidates[plan.indexOf(cell)] & bitOf(digit))) return nothing;
    const { x, y } = plan.spot(at);
    return svg`<circle class=${name} data-at=${at} cx=${x} cy=${y} r=${plan.radius} />`;
  };
  /** @type {(cell: string, name: string) => unknown} */
  const wash = (cell, name) => svg`<path class=${name} data-at=${cell} d=${plan.area([cell])} />`;
  const same = (lit ? plan.cells : []).map((cell) =>
    plan.digitIn(filled, cell) === lit ? wash(cell, "same") : ring(`${cell}=${lit}`, "same"),
  );
  const painted = Object.entries(colours).map(([at, colour]) =>
    (at.includes("=") ? ring : wash)(at, `colour-${colour}`),
  );
  return [same, painted];
}
