// Draws the shapes that the engine gives for a layout's constraints. It is loaded only for a puzzle that has some.

import { html, nothing, svg } from "lit";
import { constraintWords } from "../../words/constraints.js";
import { speaker } from "../../words/say.js";
import { drawSample, SAMPLES } from "./samples.js";
import { between, drawItem, ON_EDGES } from "./shapes.js";
import { adoptConstraintStyles } from "./styles.js";

/** @import { Definition } from "../../engine/types.js" */
/** @import { Say } from "../../words/say.js" */
/** @import { Look } from "../board.js" */
/** @import { Marks } from "../marks.js" */
/** @import { Plan, Point } from "../plan.js" */
/** @import { DrawingRecord, Item } from "./shapes.js" */

/** @typedef {Pick<Definition, "rules" | "author">} Credits what the setter wrote */

/** The kinds that lie under the boxes' borders, from the bottom up. All others lie over them. */
const UNDER = [
  ...["window", "extra", "clone", "minimum", "maximum", "even", "odd", "thermometer", "renban"],
  ...["region-sum", "palindrome", "whisper", "diagonal", "between", "arrow"],
];
/** Where a player's notes go among cages. The first place is lost in a cell that has a sum there. */
const NOTE_PLACES = [
  [-19, -18],
  [19, -18],
  [-19, 18],
  [19, 18],
  [0, 18],
  [1, -18],
  [-9.5, 18],
  [9.5, 18],
  [10, -18],
  [-21, 0],
];
/** A hint names no more constraints than this. */
const MOST_NAMED = 2;

/**
 * A site's own wording, or else ours.
 * @param {Say} say
 * @returns {Say}
 */
const withOwnWords = (say) => (id, args) =>
  say(id) === id ? speaker(constraintWords)(id, args) : say(id, args);

export class Drawing {
  /** @type {Point[]} the sums and the marks between cells, which nothing should be written over */
  obstacles;
  #plan;
  #items;
  #record;
  #credits;
  /** @type {Set<string | undefined>} the cells that have a sum in their corner */
  #summed;

  /**
   * Makes room in the plan for what is to be drawn.
   * @param {Plan} plan
   * @param {DrawingRecord} record
   * @param {Credits} [credits]
   */
  constructor(plan, record, credits = {}) {
    const { items, margins } = record;
    const depth = (/** @type {Item} */ { kind }) =>
      UNDER.includes(kind) ? UNDER.indexOf(kind) : UNDER.length + Number(kind !== "cage");
    this.#plan = plan;
    this.#items = items.toSorted((a, b) => depth(a) - depth(b));
    this.#record = record;
    this.#credits = credits;
    const summed = items.filter(({ kind, shapes }) => kind === "cage" && shapes.length > 1);
    const first = (/** @type {Item} */ { cells }) => plan.cells.find((at) => cells.includes(at));
    this.#summed = new Set(summed.map(first));
    this.obstacles = items.flatMap(({ kind, cells, shapes }) =>
      ON_EDGES.includes(kind) && cells.length === 2
        ? [between(plan, cells)]
        : shapes.filter((shape) => shape.form === "text"),
    );

    plan.margins = margins;
    plan.shaded = "";
    if (summed.length > 0) this.#confine({ x: 49, y: 43.5 }, 5.4, 17.5);
    else if (items.some(({ kind }) => kind === "cage" || ON_EDGES.includes(kind))) {
      this.#confine({ x: 47, y: 47 }, 0, 21);
    }
  }

  /**
   * What lies under the boxes' borders, or else what lies over them.
   * @param {Marks} marks
   * @param {boolean} isUnder
   */
  draw(marks, isUnder) {
    const { constraints = [] } = marks;
    const others = constraints.length > 0 ? "unused" : undefined;
    const items = this.#items.filter(({ kind }) => UNDER.includes(kind) === isUnder);
    const cells = [...new Set(this.#added(marks).flatMap((house) => house.cells))];
    const houses = isUnder
      ? svg`<path class="added" d=${this.#plan.area(cells)} />`
      : svg`<path class="added-edge" d=${this.#plan.border(cells)} />`;
    return svg`<g class="constraints">${adoptConstraintStyles()}${cells.length > 0 ? houses : nothing}
      ${items.map((item) => drawItem(item, constraints.includes(item.id) ? "used" : others))}
    </g>`;
  }

  /**
   * The names of the constraints and further houses that a cell is in.
   * @param {string} cell
   */
  describe(cell) {
    return this.#items.filter(({ cells }) => cells.includes(cell)).map(({ label }) => label);
  }

  /**
   * The places for a cell's notes, if they are not the usual ones.
   * @param {string} cell
   */
  notePlaces(cell) {
    return this.#summed.size > 0 ? NOTE_PLACES.slice(Number(this.#summed.has(cell))) : undefined;
  }

  /**
   * Where a hint sends the player: to the houses that a step adds up, or else to its few constraints.
   * @param {Marks} marks
   * @returns {{names: string[], cells: string[]} | undefined}
   */
  placeOf(marks) {
    const houses = this.#added(marks).map(({ label, cells }) => ({ name: label, cells }));
    const used = this.#used(marks);
    const places = houses.length === 0 && used.length <= MOST_NAMED ? used : houses;
    if (places.length === 0) return undefined;
    return { names: places.map(({ name }) => name), cells: places.flatMap(({ cells }) => cells) };
  }

  /**
   * The legend's entries for what is picked out, under the sentence's own names. Several of a kind are one entry.
   * @param {Marks} marks
   * @param {Say} say
   */
  drawSigns(marks, say) {
    /** @type {(sample: unknown, text: string) => unknown} */
    const sign = (sample, text) =>
      html`<li>${adoptConstraintStyles()}${sample}<span class="named">${text}</span></li>`;
    const houses = this.#added(marks).map(({ label }) => label);
    const kinds = [...Map.groupBy(this.#used(marks), ({ kind }) => kind)];
    return [
      houses.length > 0 ? sign(SAMPLES.added, houses.join(", ")) : nothing,
      kinds.map(([variant, items]) => {
        const many = withOwnWords(say)("ui.legend.used", { count: items.length, variant });
        return sign(
          drawSample(this.#plan, items[0], "used"),
          items.length > 1 ? many : items[0].name,
        );
      }),
    ];
  }

  /**
   * The rules, each beside a sample from the board, and then the setter's name and words.
   * @param {Look} look
   */
  drawRules(look) {
    const say = withOwnWords(look.say);
    const { rules, miscount } = this.#record;
    const { author, rules: written } = this.#credits;
    const stated = rules.map(({ item, text }) => {
      const shown = this.#items.find(({ id }) => id === item);
      return html`<li>${drawSample(this.#plan, shown)}<span>${text}</span></li>`;
    });
    return html`<details class="rules panel" part="rules" open>${adoptConstraintStyles()}
      <summary>${say("ui.rules")}${author ? html` <span class="author">${say("ui.rules.author", { author })}</span>` : nothing}</summary>
      <div class="scrolls" tabindex="0" role="group" aria-label=${say("ui.rules")}>
        ${miscount ? html`<p class="miscount">${miscount}</p>` : nothing}
        <ul>${stated}</ul>
        ${written ? html`<p class="written"><b>${say("ui.rules.written")}</b> ${written}</p>` : nothing}
      </div>
    </details>`;
  }

  /** @param {Marks} marks */
  #used({ constraints = [] }) {
    return this.#items.filter(({ id, shapes }) => constraints.includes(id) && shapes.length > 0);
  }

  /** @param {Marks} marks */
  #added({ added = [] }) {
    return [...this.#plan.houses.values()].filter(({ name }) => added.includes(name));
  }

  /**
   * Keeps every cell's candidates to a smaller part of it, so that a digit's place is the same in all.
   * @param {Point} spread
   * @param {number} drop
   * @param {number} placed
   */
  #confine(spread, drop, placed) {
    const plan = this.#plan;
    const radius = plan.size > 4 ? plan.radius * 0.86 : plan.radius;
    Object.assign(plan, { spread, drop, placed, radius });
  }
}
