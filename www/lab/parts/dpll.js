import { html, nothing, svg } from "lit";
import { icon } from "../../style/icons.js";
import { drawButton, drawFacts, grouped, Part } from "../part.js";
import { drawEncoding, drawExclusion } from "./formula.js";

/** @import { Snapshot } from "../engine.js" */
/** @import { Picture } from "../part.js" */

const [INDENT, ROW] = [16, 22];
const MOST_LITERALS = 12;
const END = 2 ** 31;

export class Dpll extends Part {
  static tab = "DPLL";
  static title = "A SAT search, one event at a time";
  static about =
    `DPLL has one deduction: when all but one of a clause’s literals are false, the last
    is true. When that runs dry it decides something, and when a clause fails it takes back its latest
    decision and tries the opposite. “Skip ahead” goes past propagations.`;

  /** @type {Snapshot | undefined} */
  now;
  /** The event that was last asked for, so that quick presses add up. */
  wanted = 0;
  /** The formula that `now` is about. */
  formula = "";

  enter() {
    if (this.formula !== JSON.stringify(this.bench.shared.formula) || !this.now) this.goTo(0);
  }

  /**
   * @param {number} index
   * @param {boolean} skip whether to go on past propagations
   */
  goTo(index, skip = false) {
    const { formula } = this.bench.shared;
    if (this.formula !== JSON.stringify(formula)) this.now = undefined;
    this.formula = JSON.stringify(formula);
    this.wanted = Math.max(0, index);
    return this.run(async (ask) => {
      this.now = await ask({ task: "dpll", formula, index: this.wanted, skip });
      this.wanted = this.now?.moment.index ?? 0;
    });
  }

  cancel() {
    super.cancel();
    this.wanted = this.now?.moment.index ?? 0;
  }

  /** @returns {Picture} */
  picture() {
    if (!this.now) return {};
    const { moment, position, subject, grounds } = this.now;
    const isFalse = (/** @type {string} */ at) => moment.clause.includes(at);
    const ruledOut = moment.literal?.includes("<>");
    const failing = moment.event === "conflict";
    return {
      position,
      caption: failing
        ? "The red cells break a clause."
        : "Amber: what changes. Blue: the rest of its clause.",
      marks: {
        broken: failing || moment.event === "unsatisfiable",
        cells: [
          ...grounds.cells
            .filter((at) => !subject.cells.includes(at))
            .map((at) => ({
              at,
              role: /** @type {"fault" | "premise"} */ (failing ? "fault" : "premise"),
            })),
          ...subject.cells.map((at) => ({ at, role: /** @type {const} */ ("conclusion") })),
        ],
        placements: [
          ...grounds.placements.map((at) => ({
            at,
            role: /** @type {const} */ ("premise"),
            struck: isFalse(at),
          })),
          ...subject.placements.map((at) => ({
            at,
            role: /** @type {"discard" | "place"} */ (ruledOut ? "discard" : "place"),
            struck: ruledOut,
          })),
        ],
      },
    };
  }

  draw() {
    const { formula } = this.bench.shared;
    const restart = () => this.goTo(0);
    /** @type {(label: string, name: "first" | "previous" | "last", index: () => number) => unknown} */
    const jump = (label, name, index) =>
      html`<button class="button" aria-label=${label} title=${label} @click=${() => this.goTo(index())}>${icon(name)}</button>`;
    return html`<div class="row">${drawEncoding(formula, restart)}${drawExclusion(formula, restart)}</div>
      <div class="row">
        ${jump("Start again", "first", () => 0)}
        ${jump("Previous step", "previous", () => this.wanted - 1)}
        <button class="button primary" @click=${() => this.goTo(this.wanted + 1)}>Next step</button>
        ${drawButton("Skip ahead", () => this.goTo(this.wanted + 1, true))}
        ${jump("Run to the end", "last", () => END)}
      </div>
      ${this.drawJob()}
      ${this.now ? this.drawMoment(this.now) : nothing}`;
  }

  /** @param {Snapshot} now */
  drawMoment({ moment, decisions, conflicts, tree, hidden }) {
    const literal = (/** @type {string} */ name) =>
      html`<code class=${name === moment.literal ? "forced" : "false"}>${name}</code>`;
    const shown = moment.clause.slice(0, MOST_LITERALS);
    const more = moment.clause.length - shown.length;
    return html`<div class="event" data-event=${moment.event}>
        <p role="status">${moment.text}</p>
        <p class="clause">${shown.map((name, index) => html`${index > 0 ? " or " : ""}${literal(name)}`)}${more > 0 ? ` or ${more} more` : ""}</p>
      </div>
      ${drawFacts([
        ["Events", grouped(moment.index)],
        ["Decisions", grouped(decisions)],
        ["Conflicts", grouped(conflicts)],
        ["Depth", moment.depth],
      ])}
      ${tree.length > 0 ? drawTree(tree, hidden, (index) => this.goTo(index)) : nothing}`;
  }
}

/**
 * @param {Snapshot["tree"]} tree
 * @param {number} hidden
 * @param {(index: number) => void} goTo
 */
function drawTree(tree, hidden, goTo) {
  const branches = tree.map(({ index, depth, literal, failed }, row) => {
    const parent = tree.findLastIndex((other, at) => at < row && other.depth < depth);
    const [x, y] = [depth * INDENT + 6, (row + 1.5) * ROW];
    return svg`<g class="branch ${failed ? "failed" : ""}" @click=${() => goTo(index)}>
      <path d="M${x - INDENT} ${(parent + 1.5) * ROW + 5}V${y}H${x - 4}" />
      ${failed ? svg`<path class="cross-out" d="M${x - 3} ${y - 3}l6 6m0-6l-6 6" />` : svg`<circle cx=${x} cy=${y} r="4" />`}
      <text class="start" x=${x + 9} y=${y + 4}>${literal}</text>
    </g>`;
  });
  const width = Math.max(300, ...tree.map(({ depth }) => depth * INDENT + 110));
  const path = tree.filter(({ failed }) => !failed).map(({ literal }) => literal);
  return html`<div class="tree" tabindex="0">
    <svg width=${width} height=${(tree.length + 1) * ROW} role="img"
      aria-label="The tree of decisions. In force: ${path.join(", ") || "none"}.">
      <circle cx="6" cy=${ROW / 2} r="4" />
      <text class="start" x="15" y=${ROW / 2 + 4}>the clues${hidden > 0 ? ` (${grouped(hidden)} failed branches not shown)` : ""}</text>
      ${branches}
    </svg>
  </div>`;
}
