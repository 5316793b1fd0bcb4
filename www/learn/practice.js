import { html, nothing } from "lit";
import { pointAt } from "../board/board.js";
import { drawGrid } from "../board/grid.js";
import { drawInk } from "../board/ink.js";
import { drawLegend } from "../board/legend.js";
import { NO_MARKS, stepMarks } from "../board/marks.js";
import { parsePlacement, symbolOf } from "../board/notation.js";
import { digitOfKey, drawPad } from "../board/pad.js";
import { Plan } from "../board/plan.js";
import { bitOf, unmarked } from "../board/position.js";
import { LOOK } from "../site/figure.js";
import { judge } from "./exercises.js";
import { say } from "./words.js";

/** @import { SudokuEngine } from "../engine/index.js" */
/** @import { Step } from "../engine/types.js" */
/** @import { Claim, Exercise } from "./exercises.js" */

/** @typedef {Claim["as"] | "highlight"} Tool */

/** @type {Tool[]} */
const TOOLS = ["discard", "place", "highlight"];

/** One position, in which the learner marks what a technique removes or places. */
export class Practice {
  /** @type {Claim[]} */
  #claims = [];
  /** @type {string[]} */
  #selected = [];
  /** @type {Tool} */
  #tool;
  #lit = 0;
  /** @type {{title: string, text: string, bad?: boolean, step?: Step} | undefined} */
  #result;
  #checking = false;
  #engine;
  #exercise;
  #lesson;

  /**
   * @param {SudokuEngine} engine
   * @param {Exercise} exercise
   * @param {{signal: AbortSignal, redraw(): void, succeed(): void, next(): void}} lesson
   */
  constructor(engine, exercise, lesson) {
    this.#engine = engine;
    this.#exercise = exercise;
    this.#lesson = lesson;
    this.#tool = exercise.step.place.length > 0 ? "place" : "discard";
  }

  draw() {
    const { geometry, input, step } = this.#exercise;
    const answer = this.#result?.step;
    const { title, text, bad } = this.#result ?? {
      title: say("practice.find", { name: step.name }),
      text: say(`practice.${this.#tool}`),
    };
    const position = this.#position;
    const placements = this.#claims.map(({ at, as }) => ({ at, role: as }));
    const marks = answer
      ? stepMarks(Plan.of(geometry), answer, position)
      : { ...NO_MARKS, placements };
    const scene = { geometry, givens: input.puzzle, position, marks };
    const content = html`<div class="stepper playing" @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event)}>
      <div class="stage">${drawGrid(scene, LOOK, this.#hand())}</div>
      <div class="tools ${answer ? "resting" : ""}">
        ${drawPad(geometry.size, say(`practice.tool.${this.#tool}`), (digit) => this.#claim(digit))}
        <div class="line"><div class="switch" role="group" aria-label=${say("practice.tools")}>
          ${TOOLS.map((tool) => html`<button aria-pressed=${tool === this.#tool} @click=${() => this.#take(tool)}>${say(`practice.tool.${tool}`)}</button>`)}
        </div></div>
      </div>
      <div class="side">
        <div class="controls">
          <button class="button primary" @click=${() => (answer ? this.#lesson.next() : this.#check())}>${say(answer ? "practice.next" : "practice.check")}</button>
          <button class="button wide" aria-disabled=${Boolean(answer)} @click=${() => answer || this.#conclude("shown", step)}>${say("practice.reveal")}</button>
        </div>
        <div class="card panel" aria-busy=${this.#checking}>
          <div role="status" class=${bad ? "bad" : ""}><h2>${title}</h2><p class="sentence" tabindex=${text.length > 200 ? 0 : nothing}>${text}</p></div>
          ${answer ? drawLegend(scene, LOOK) : nothing}
        </div>
      </div>
    </div>`;
    return html`<site-figure .content=${content}></site-figure>`;
  }

  /** Candidates would give a single away. */
  get #position() {
    const { position, step } = this.#exercise;
    return step.proof?.kind === "single" ? unmarked(position.filled) : position;
  }

  /** @returns {import("../board/grid.js").Hand} */
  #hand() {
    const { geometry } = this.#exercise;
    return {
      selected: this.#selected,
      ink: this.#result?.step ? nothing : drawInk(Plan.of(geometry), this.#position, this.#lit),
      select: (cell) => {
        this.#selected = [cell];
        this.#lesson.redraw();
      },
      point: (event) => {
        const at = pointAt(geometry, /** @type {SVGSVGElement} */ (event.currentTarget), event);
        if (!at || event.pointerType !== "mouse") return;
        const shown = this.#position.candidates[geometry.cells.indexOf(at.cell)];
        if (shown & bitOf(at.digit)) this.#claim(at.digit);
      },
      describe: (cell) =>
        this.#claims.flatMap(({ at, as }) => {
          const { cell: where, digit } = parsePlacement(at);
          return where === cell ? [say(`practice.marked.${as}`, { digit: symbolOf(digit) })] : [];
        }),
    };
  }

  /** @param {Tool} tool */
  #take(tool) {
    this.#tool = tool;
    this.#lesson.redraw();
  }

  /**
   * Marks a digit of the selected cell, or takes the mark back.
   * @param {number} digit
   */
  #claim(digit) {
    const { geometry, position } = this.#exercise;
    const [cell] = this.#selected;
    const open = position.candidates[geometry.cells.indexOf(cell)];
    const as = this.#tool;
    if (as === "highlight") {
      this.#lit = digit === this.#lit ? 0 : digit;
      return this.#lesson.redraw();
    }
    if (!open || this.#result?.step || (as === "discard" && !(open & bitOf(digit)))) return;
    const at = `${cell}=${digit}`;
    const had = this.#claims.some((claim) => claim.at === at && claim.as === as);
    const isReplaced = (/** @type {Claim} */ claim) =>
      claim.at === at || (as === "place" && claim.at.startsWith(`${cell}=`));
    this.#claims = [
      ...this.#claims.filter((claim) => !isReplaced(claim)),
      ...(had ? [] : [{ at, as }]),
    ];
    this.#result = undefined;
    this.#lesson.redraw();
  }

  async #check() {
    const { signal, redraw, succeed } = this.#lesson;
    if (this.#checking) return;
    this.#checking = true;
    redraw();
    try {
      const verdict =
        this.#claims.length > 0 &&
        (await judge(this.#engine, this.#exercise, this.#claims, signal));
      if (!verdict)
        this.#result = { title: say("practice.empty"), text: say(`practice.${this.#tool}`) };
      else if ("step" in verdict) {
        this.#conclude(verdict.whole ? "right" : "part", verdict.step);
        succeed();
      } else {
        const { cell, digit } = parsePlacement(verdict.claim.at);
        const id = verdict.untrue ? `practice.false.${verdict.claim.as}` : "practice.other";
        this.#result = {
          title: say("practice.wrong"),
          text: say(id, { cell, digit: symbolOf(digit) }),
          bad: true,
        };
      }
    } catch (error) {
      this.#result = {
        title: LOOK.say("ui.error"),
        text: /** @type {Error} */ (error).message,
        bad: true,
      };
    }
    this.#checking = false;
    redraw();
  }

  /**
   * @param {"right" | "part" | "shown"} how
   * @param {Step} step
   */
  #conclude(how, step) {
    this.#result = { title: say(`practice.${how}`), text: step.text, step };
    this.#lesson.redraw();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = digitOfKey(event, this.#exercise.geometry.size);
    const inGrid = /** @type {Element} */ (event.target).closest(".grid");
    if (digit) this.#claim(digit);
    else if (inGrid && event.key === "Enter" && !this.#result?.step) this.#check();
    else return;
    event.preventDefault();
  }
}
