import { adoptStyles, css, html, LitElement, nothing } from "lit";
import { boardStyles } from "../board/styles.js";
import { icon } from "../style/icons.js";
import { theme } from "../style/theme.js";
import { elementWords } from "../words/elements.js";
import { speaker } from "../words/say.js";
import { loadError } from "./options.js";
import { stepperStyles } from "./walk/styles.js";

/** @import { PropertyValues } from "lit" */
/** @import { Notation } from "../board/notation.js" */
/** @import { Played } from "../engine/types.js" */
/** @import { Catalogue } from "../words/say.js" */
/** @import { Adviser } from "./hint/adviser.js" */
/** @import { Reveal } from "./advice/advice.js" */

/**
 * A hint button and panel for a site's own grid. It never writes to that grid: `apply` asks the site to.
 * @element sudoku-hint
 * @fires ready - the position has been read, for a hint
 * @fires hint - a stage of a hint is on show
 * @fires step - the whole step, or a part of it, is on show
 * @fires mistake - the position has mistakes, which are on show in place of a hint
 * @fires apply - the player asks for the step to be taken, or the mistakes to be put right
 * @fires solved - the position is the solution
 * @fires error - the position could not be read, or the engine failed
 * @csspart controls - the row of buttons
 * @csspart button - the button that gives the next stage
 * @csspart explanation - the panel of words
 * @csspart legend - the key to the highlights
 * @csspart board - the drawing, on its own or over the site's grid
 * @cssprop --sudoku-accent - buttons and entered digits
 * @cssprop --sudoku-surface - the background of the panel and the board
 * @cssprop --sudoku-ink - text
 * @cssprop --sudoku-font - the font family
 * @cssprop --sudoku-board-size - the most that the board may measure
 */
export class SudokuHint extends LitElement {
  static styles = [
    theme,
    boardStyles,
    stepperStyles,
    css`.hint { display: grid; gap: 0.6em; grid-template-columns: minmax(0, 1fr); } .hint .controls { grid-area: auto; margin: 0; }`,
  ];
  static shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  static properties = {
    puzzle: {},
    entered: {},
    candidates: { attribute: false },
    grid: {},
    givens: {},
    pencil: {},
    highlights: {},
    reveal: {},
    layout: {},
    regions: {},
    techniques: {},
    maxRating: { type: Number, attribute: "max-rating" },
    uniqueness: { converter: (/** @type {string | null} */ text) => text !== "false" },
    lessons: {},
    notation: {},
    messages: { attribute: false },
  };

  /** @type {Adviser | undefined} all but the first button, which loads on first use */
  #adviser;
  /** @type {Error | undefined} why it could not */
  #fault;

  constructor() {
    super();
    /** @type {string | Played | undefined} the givens as text, or the whole position as `{puzzle, entered, candidates}` */
    this.puzzle = undefined;
    /** @type {string | string[] | undefined} the player's digits: a line, or Placements such as `r4c7=5` */
    this.entered = undefined;
    /** @type {Record<string, string | number[]> | undefined} the pencil marks of each cell that has any */
    this.candidates = undefined;
    /** @type {string | undefined} a selector for the site's cells, or for what holds them */
    this.grid = undefined;
    /** @type {string | undefined} a selector for the cells that are givens */
    this.givens = undefined;
    /** @type {string | undefined} a selector for the pencil marks inside a cell */
    this.pencil = undefined;
    /** @type {"board" | "overlay" | "none"} where highlights are drawn */
    this.highlights = "board";
    /** @type {Reveal} how far a hint may go */
    this.reveal = "apply";
    /** @type {string | undefined} `x`, `windoku`, `jigsaw` or `samurai` */
    this.layout = undefined;
    /** @type {string | undefined} a jigsaw's regions, one letter a cell */
    this.regions = undefined;
    /** @type {string | undefined} the ids of the techniques allowed, with spaces or commas between */
    this.techniques = undefined;
    /** @type {number | undefined} the rating of the hardest technique allowed */
    this.maxRating = undefined;
    /** Whether steps may assume that the puzzle has one solution. */
    this.uniqueness = true;
    /** @type {string | undefined} an address that, with a technique's id added, is that of its lesson */
    this.lessons = undefined;
    /** @type {Notation} how cells are named */
    this.notation = "r4c7";
    /** @type {Catalogue | undefined} wording to use in place of the English, by message id */
    this.messages = undefined;
  }

  /** Does what the button does: starts a hint, or goes to its next stage. Settles once that is on show. */
  async hint() {
    await this.updateComplete;
    if (!this.#adviser) await this.#load();
    await this.#adviser?.hint();
    await this.updateComplete;
  }

  /** Puts the hint away. */
  dismiss() {
    this.#adviser?.dismiss();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#adviser?.close();
  }

  willUpdate() {
    this.#adviser?.dropIfStale();
  }

  render() {
    const say = speaker(this.messages, elementWords);
    const unused = html`<div class="controls" part="controls">
        <button class="button primary" part="button" @click=${this.hint}>${icon("hint")}${say("ui.hint")}</button>
      </div>
      ${this.#fault ? html`<p role="alert">${this.#fault.message}</p>` : nothing}`;
    return html`<div class="hint" role="group" aria-label=${say("ui.hints")}
      @keydown=${(/** @type {KeyboardEvent} */ event) => this.#adviser?.press(event)}>${this.#adviser?.draw() ?? unused}</div>`;
  }

  /** @param {PropertyValues} changed */
  update(changed) {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) {
      /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(".primary"))?.focus({
        preventScroll: true,
      });
    }
    this.#adviser?.placeOverlay();
  }

  async #load() {
    try {
      const { Adviser, hintStyles } = await import("./hint/adviser.js");
      adoptStyles(/** @type {ShadowRoot} */ (this.renderRoot), [...SudokuHint.styles, hintStyles]);
      this.#adviser ??= new Adviser(this);
    } catch (cause) {
      this.#fault = loadError(cause, this.messages);
      this.dispatchEvent(new CustomEvent("error", { detail: { error: this.#fault } }));
    }
    this.requestUpdate();
  }
}
