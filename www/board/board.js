// Draws a scene as SVG. It is a pure function of plain data: it knows no technique and no Sudoku
// logic, keeps no state, and leaves input to the element that shows it (see `pointAt`).

import { html, nothing, svg } from "lit";
import { drawChip } from "./chips.js";
import { drawLinks } from "./links.js";
import { columnLetter, parsePlacement, symbolOf } from "./notation.js";
import { CELL, Plan } from "./plan.js";
import { allDigits, digitsOf } from "./position.js";

/** @import { Geometry, Position } from "../engine/types.js" */
/** @import { Say } from "../words/say.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Notation } from "./notation.js" */

/**
 * @typedef {object} Scene
 * @property {Geometry} geometry
 * @property {string} givens a line
 * @property {Position} position
 * @property {string} [certain] a line; digits of the position that it lacks follow from an assumption
 * @property {Marks} marks
 */

/**
 * @typedef {object} Look
 * @property {boolean} numerals whether plain candidates are numerals rather than dots
 * @property {Notation} notation
 * @property {Say} say
 */

/** Room for the labels above and to the left, and for the rim on the other sides. */
const [MARGIN, RIM] = [24, 3];

/**
 * @param {Scene} scene
 * @param {Look} look
 */
export function drawBoard(scene, look) {
  const { geometry, marks } = scene;
  const plan = Plan.of(geometry);
  const label = look.say("ui.board", { rows: geometry.rows, columns: geometry.columns });
  return html`<svg class="board" part="board" role="img" aria-label=${label} viewBox=${viewBoxOf(geometry)}
    font-size=${plan.radius * 1.4}>
    <path class="paper" d=${plan.paper} />
    <path class="shaded" d=${plan.shaded} />
    ${marks.cells.map(({ at, role }) => svg`<path class="tint" data-cell=${at} data-role=${role} d=${plan.area([at])} />`)}
    <path class="lines" d=${plan.paper} />
    <path class="boxes" d=${plan.boxBorders} />
    <path class="rim ${marks.broken ? "broken" : ""}" d=${plan.rim} />
    ${marks.beams.map((beam) => drawBeam(plan, beam))}
    ${marks.rules.map((rule) => drawRule(plan, rule))}
    ${drawCandidates(plan, scene, look.numerals)}
    ${drawDigits(plan, scene)}
    ${drawLinks(plan, marks.links)}
    ${drawChips(plan, scene)}
    ${drawLabels(scene, look)}
  </svg>`;
}

/** @param {Geometry} geometry */
export function viewBoxOf(geometry) {
  const { width, height } = Plan.of(geometry);
  const margin = MARGIN * labelScale(geometry);
  return `${-margin} ${-margin} ${width + margin + RIM} ${height + margin + RIM}`;
}

/**
 * The cell under a pointer event on a board, and the digit whose place is nearest.
 * @param {Geometry} geometry
 * @param {SVGSVGElement} board
 * @param {MouseEvent} event
 */
export function pointAt(geometry, board, { clientX, clientY }) {
  const plan = Plan.of(geometry);
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const cell = `r${Math.floor(y / CELL) + 1}c${Math.floor(x / CELL) + 1}`;
  if (plan.indexOf(cell) < 0) return undefined;
  const gaps = digitsOf(allDigits(plan.size))
    .map((digit) => plan.spot(`${cell}=${digit}`))
    .map((spot) => Math.hypot(spot.x - x, spot.y - y));
  return { cell, digit: gaps.indexOf(Math.min(...gaps)) + 1 };
}

/**
 * Big boards are drawn small, so their labels grow to stay legible.
 * @param {Geometry} geometry
 */
const labelScale = ({ columns }) => Math.sqrt(columns / 9);

/**
 * @param {Scene} scene
 * @param {Look} look
 */
function drawLabels({ geometry, marks }, { notation, say }) {
  const plan = Plan.of(geometry);
  const scale = labelScale(geometry);
  const changing = marks.cells.filter(({ role }) => role !== "premise");
  const centres = changing.map(({ at }) => plan.centre(at));
  const lettered = notation === "G4";
  /** @type {(count: number, draw: (number: number, middle: number) => unknown) => unknown[]} */
  const each = (count, draw) =>
    Array.from({ length: count }, (_, index) => draw(index + 1, (index + 0.5) * CELL));
  return svg`<g class="labels" font-size=${13 * scale}>
    ${each(geometry.rows, (row, y) => {
      const on = centres.some((centre) => centre.y === y);
      return svg`<text class=${on ? "on" : ""} x=${-13.5 * scale} y=${y + 4.5 * scale}>${lettered ? row : say("ui.label.row", { row })}</text>`;
    })}
    ${each(geometry.columns, (column, x) => {
      const on = centres.some((centre) => centre.x === x);
      return svg`<text class=${on ? "on" : ""} x=${x} y=${-8 * scale}>${lettered ? columnLetter(column) : say("ui.label.column", { column })}</text>`;
    })}
  </g>`;
}

/**
 * Conclusions lie inside Premises' outlines, so that a house that is both shows both.
 * @param {Plan} plan
 * @param {Marks["rules"][number]} rule
 */
function drawRule(plan, { at, role }) {
  const cells = plan.cellsOf(at);
  if (cells.length === 0) return nothing;
  const { x, y, width, height, full } = plan.bounds(cells);
  const inset = role === "premise" ? 3 : 1;
  return svg`<g class="rule" data-rule=${at} data-role=${role}>${
    full
      ? svg`<rect x=${x + inset} y=${y + inset} width=${width - 2 * inset} height=${height - 2 * inset} rx="7" />`
      : svg`<path d=${plan.border(cells)} />`
  }</g>`;
}

/**
 * A band from a digit to the cells that it blocks, with a cross in each.
 * @param {Plan} plan
 * @param {Marks["beams"][number]} beam
 */
function drawBeam(plan, { from, blocked }) {
  const start = plan.centre(from);
  const ends = blocked.map((cell) => plan.centre(cell));
  const inLine = ends.filter(({ x, y }) => x === start.x || y === start.y);
  const band = inLine.map(({ x, y }) => `M${start.x} ${start.y}L${x} ${y}`).join("");
  const crosses = ends.map(({ x, y }) => `M${x - 9} ${y - 9}l18 18m0-18l-18 18`).join("");
  return svg`<path class="beam" d=${band} /><path class="cross" d=${crosses} />`;
}

/**
 * A 25×25 has thousands of candidates, so all dots are one path, and a cell's numerals one text.
 * @param {Plan} plan
 * @param {Scene} scene
 * @param {boolean} numerals
 */
function drawCandidates(plan, { position, marks }, numerals) {
  const covered = new Set(marks.placements.map(({ at }) => at));
  const offsets = digitsOf(allDigits(plan.size)).map((digit) => plan.offset(digit));
  const crossed = new Set(marks.beams.flatMap(({ blocked }) => blocked));
  const cells = plan.cells.flatMap((cell, index) => {
    const digits = digitsOf(position.candidates[index]).filter(
      (digit) => !covered.has(`${cell}=${digit}`),
    );
    if (digits.length === 0 || crossed.has(cell)) return [];
    const { x, y } = plan.centre(cell);
    const spots = digits.map((digit) => ({
      x: x + offsets[digit - 1].x,
      y: y + offsets[digit - 1].y,
    }));
    return [{ digits, spots }];
  });
  if (!numerals) {
    const dots = cells.flatMap(({ spots }) => spots.map(({ x, y }) => `M${x} ${y}h0`));
    return svg`<path class="dots" d=${dots.join("")} stroke-width=${plan.radius * 0.6} />`;
  }
  return cells.map(({ digits, spots }) => {
    const xs = spots.map(({ x }) => x).join(" ");
    const ys = spots.map(({ y }) => y + plan.radius / 2).join(" ");
    return svg`<text class="numerals" x=${xs} y=${ys}>${digits.map(symbolOf).join("")}</text>`;
  });
}

/**
 * @param {Plan} plan
 * @param {Scene} scene
 */
function drawDigits(plan, { givens, position, certain = position.filled, marks }) {
  const roles = new Map(marks.placements.map(({ at, role }) => [at, role]));
  return plan.cells.map((cell) => {
    const digit = plan.digitIn(position.filled, cell);
    if (!digit) return nothing;
    const { x, y } = plan.centre(cell);
    const role = roles.get(`${cell}=${digit}`);
    const found = plan.digitIn(certain, cell) ? "found" : "supposed";
    const kind = plan.digitIn(givens, cell) ? "given" : found;
    return svg`<g class="digit ${kind}" data-at="${cell}=${digit}" data-role=${role ?? nothing}>
      ${role ? svg`<circle cx=${x} cy=${y} r="22" />` : nothing}
      <text x=${x} y=${y + 11.5}>${symbolOf(digit)}</text>
    </g>`;
  });
}

/**
 * A digit being placed fills its cell, unless the cell has more to show.
 * @param {Plan} plan
 * @param {Scene} scene
 */
function drawChips(plan, { position, marks }) {
  const linked = new Set(marks.links.flatMap(({ from, to }) => [...from, ...to]));
  return marks.placements.map(({ at, role, struck }) => {
    const { cell, digit } = parsePlacement(at);
    if (plan.digitIn(position.filled, cell) === digit) return nothing;
    const chip = { at, role, struck, symbol: symbolOf(digit) };
    const alone = () =>
      !linked.has(at) &&
      marks.placements.every((other) => other.at === at || !other.at.startsWith(`${cell}=`));
    return role === "place" && alone()
      ? drawChip(chip, plan.centre(cell), 26.5)
      : drawChip(chip, plan.spot(at), plan.radius);
  });
}
