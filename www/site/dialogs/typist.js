import { html, nothing } from "lit";
import { drawGrid, focusCell } from "../../board/grid.js";
import { NO_MARKS } from "../../board/marks.js";
import { digitOfKey, drawPad } from "../../board/pad.js";
import { unmarked, withDigit } from "../../board/position.js";
import "../figure.js";
import { Latest } from "../../engine/signals.js";
import { LOOK } from "../look.js";
import { say } from "./words.js";

/** @import { SudokuEngine } from "../../engine/index.js" */
/** @import { Geometry, Options } from "../../engine/types.js" */

/** An empty grid to type clues into. Each one typed moves on to the next cell. */
export class Typist {
  line = "";
  /** @type {Geometry | undefined} */
  #geometry;
  #at = 0;
  #laying = new Latest();
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * Changes the layout. The clues stay if it has as many cells.
   * @param {SudokuEngine} engine
   * @param {number} cells
   * @param {Options} shape
   */
  async lay(engine, cells, shape) {
    const signal = this.#laying.start();
    this.#geometry = undefined;
    try {
      // Clashing clues are drawn without a search for solutions, which on a big empty board is long.
      const stepper = await engine.stepper("11".padEnd(cells, "."), { ...shape, signal });
      stepper.close();
      this.#geometry = stepper.geometry;
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    if (this.line.length === cells) return;
    this.line = ".".repeat(cells);
    this.#at = 0;
  }

  draw() {
    const geometry = this.#geometry;
    if (!geometry) return nothing;
    const { cells, size } = geometry;
    const position = unmarked(this.line);
    const hand = {
      selected: [cells[this.#at]],
      select: (/** @type {string} */ cell) => this.#moveTo(cells.indexOf(cell)),
    };
    const content = html`<div class="stack">
      <div class="stage" @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event, geometry)}>
        ${drawGrid({ geometry, givens: this.line, position, marks: NO_MARKS }, LOOK, hand)}
      </div>
      ${drawPad(size, say("enter.digits"), (digit) => this.#type(digit))}
      <button class="button small" @click=${() => this.#type(0)}>${say("enter.blank")}</button>
    </div>`;
    return html`<p class="aside">${say("enter.grid.help")}</p><site-figure .content=${content}></site-figure>`;
  }

  /**
   * Puts the focus in the grid, so that typing can start at once.
   * @param {Element} parent where it was drawn
   */
  async focusIn(parent) {
    const figure = /** @type {import("lit").LitElement | null} */ (
      parent.querySelector("site-figure")
    );
    await figure?.updateComplete;
    if (figure && this.#geometry) focusCell(figure.renderRoot, this.#geometry.cells[this.#at]);
  }

  /** @param {number} digit 0 for a blank */
  #type(digit) {
    this.line = withDigit(this.line, this.#at, digit);
    this.#moveTo(this.#at + 1);
  }

  /** @param {number} index */
  #moveTo(index) {
    this.#at = Math.max(0, Math.min(index, this.line.length - 1));
    this.#redraw();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Geometry} geometry
   */
  #onKey(event, { cells, size }) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = event.key === "." ? 0 : digitOfKey(event, size);
    if (digit || ["0", ".", " "].includes(event.key)) this.#type(digit);
    else if (event.key === "Backspace" || event.key === "Delete") {
      const back = event.key === "Backspace" && this.line[this.#at] === ".";
      const index = Math.max(this.#at - Number(back), 0);
      this.line = withDigit(this.line, index, 0);
      this.#moveTo(index);
    } else return;
    event.preventDefault();
    focusCell(/** @type {Element} */ (event.currentTarget), cells[this.#at]);
  }
}
