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
import "../site/figure.js";
import { Latest } from "../engine/signals.js";
import { LOOK } from "../site/look.js";
import { judge } from "./exercises.js";
import { say } from "./words.js";

/** @import { SudokuEngine } from "../engine/index.js" */
/** @import { Step } from "../engine/types.js" */
/** @import { Claim, Exercise } from "./exercises.js" */

/** @typedef {Claim["as"] | "highlight"} Tool */

/** @typedef {{title: string, text: string, bad?: boolean, step?: Step}} Result */

/** @type {Tool[]} */
const TOOLS = ["discard", "place", "highlight"];

/** @type {(how: "right" | "part" | "shown", step: Step) => Result} */
const answerOf = (how, step) => ({ title: say(`practice.${how}`), text: step.text, step });

/**
 * @param {{claim: Claim, untrue: boolean}} fault
 * @returns {Result}
 */
function refusalOf({ claim, untrue }) {
  const { cell, digit } = parsePlacement(claim.at);
  const id = untrue ? `practice.false.${claim.as}` : "practice.other";
  return {
    title: say("practice.wrong"),
    text: say(id, { cell, digit: symbolOf(digit) }),
    bad: true,
  };
}

/** One position, in which the learner marks what a technique removes or places. */
export class Practice {
  /** @type {Claim[]} */
  #claims = [];
  /** @type {string[]} */
  #selected = [];
  /** @type {Tool} */
  #tool;
  #lit = 0;
  /** @type {Result | undefined} */
  #result;
  #checking = false;
  #judging = new Latest();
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
          <button class="button wide" aria-disabled=${Boolean(answer)} @click=${() => answer || this.#show(answerOf("shown", step))}>${say("practice.reveal")}</button>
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
    this.#show(undefined);
  }

  async #check() {
    if (this.#claims.length === 0) {
      return this.#show({ title: say("practice.empty"), text: say(`practice.${this.#tool}`) });
    }
    const signal = AbortSignal.any([this.#lesson.signal, this.#judging.start()]);
    this.#checking = true;
    this.#lesson.redraw();
    try {
      const verdict = await judge(this.#engine, this.#exercise, this.#claims, signal);
      if (signal.aborted) return;
      if (!("step" in verdict)) return this.#show(refusalOf(verdict));
      this.#lesson.succeed();
      this.#show(answerOf(verdict.whole ? "right" : "part", verdict.step));
    } catch (error) {
      const text = /** @type {Error} */ (error).message;
      if (!signal.aborted) this.#show({ title: LOOK.say("ui.error"), text, bad: true });
    }
  }

  /**
   * Whatever is shown, a verdict that is still to come is no longer wanted.
   * @param {Result | undefined} result
   */
  #show(result) {
    this.#judging.cancel();
    [this.#result, this.#checking] = [result, false];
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
