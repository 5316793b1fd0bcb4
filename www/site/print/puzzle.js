// One puzzle on paper: its caption, its board, and a QR code that opens it on this site.

import { html, nothing } from "lit";
import { drawBoard } from "../../board/board.js";
import { NO_MARKS } from "../../board/marks.js";
import { symbolOf } from "../../board/notation.js";
import { unmarked } from "../../board/position.js";
import { loadDrawing } from "../../elements/walk/load-drawing.js";
import { speaker } from "../../words/say.js";
import { engine } from "../engine.js";
import "../figure.js";
import { LOOK } from "../look.js";
import { codeOf, drawCode } from "./qr.js";

/** @import { Definition, Geometry, Position } from "../../engine/types.js" */
/** @import { Code } from "./qr.js" */

const say = speaker({
  rule: "Fill the grid so that each row, column and box has each of 1 to {last} once.",
  "rule.large":
    "Fill the grid so that each row, column and box has each of 1 to 9 and A to {last} once.",
  "rule.jigsaw":
    "Fill the grid so that each row, column and outlined region has each of 1 to {last} once.",
  "rule.samurai":
    "Fill each of the five grids so that its rows, columns and boxes have each of 1 to 9 once.",
  "also.x": "So does each of the two long diagonals.",
  "also.windoku": "So does each of the four shaded windows.",
  sukaku: "A cell can hold only the small digits in it.",
  author: "By {author}",
  code: "QR code that opens this puzzle",
});

/**
 * @typedef {object} Printable
 * @property {Definition} definition
 * @property {Geometry} geometry
 * @property {Position} position its givens, and a Sukaku's candidates
 * @property {string} rules
 * @property {Code} [code]
 */

/**
 * @param {Definition} definition
 * @param {AbortSignal} signal
 * @returns {Promise<Printable>}
 */
export async function printable(definition, signal) {
  const survey = await engine.survey(definition, { geometry: true, signal });
  const geometry = /** @type {Geometry} */ (survey.geometry);
  await loadDrawing({ geometry, definition });
  // A title would only make the code denser.
  const link = { definition: { ...definition, title: undefined }, play: true };
  const address = new URL(`./${await engine.writeLink(link, { signal })}`, location.href);
  const bare = unmarked(definition.puzzle);
  const position = definition.clues ? { ...bare, candidates: survey.open } : bare;
  const rules = rulesOf(definition, geometry);
  return { definition, geometry, position, rules, code: codeOf(address.href) };
}

/**
 * @param {Definition} definition
 * @param {Geometry} geometry
 */
function rulesOf({ layout, clues, rules: written }, { size, drawing }) {
  const isSpecial = layout === "jigsaw" || layout === "samurai";
  const variant = isSpecial ? layout : size > 9 ? "large" : "";
  const drawn = drawing?.rules.map(({ text }) => text);
  const also = drawn ?? (layout === "x" || layout === "windoku" ? [say(`also.${layout}`)] : []);
  const rules = [say("rule", { variant, last: symbolOf(size) }), ...also];
  return [...rules, clues && say("sukaku"), written].filter(Boolean).join(" ");
}

/**
 * The board alone, as it is set or in a later position.
 * @param {Printable} puzzle
 * @param {Position} position
 */
export function drawPlainBoard({ definition, geometry, position: start }, position = start) {
  const board = drawBoard({ geometry, givens: definition.puzzle, position, marks: NO_MARKS }, LOOK);
  return html`<div class="board"><site-figure class="unlabelled" .content=${board}></site-figure></div>`;
}

/**
 * @param {Printable} puzzle
 * @param {{name: unknown, level?: string}} caption
 */
export function drawPrinted(puzzle, { name, level }) {
  const { definition, code } = puzzle;
  const { title, author } = definition;
  const credits = [title, author && say("author", { author })].filter(Boolean);
  return html`<figure class="printed-puzzle">
    <figcaption><b>${name}</b><span>${level}</span>${credits.map((text) => html`<small>${text}</small>`)}</figcaption>
    ${code ? drawCode(code, say("code")) : nothing}
    ${drawPlainBoard(puzzle)}
  </figure>`;
}
