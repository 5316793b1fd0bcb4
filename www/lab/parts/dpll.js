import { html, nothing, svg } from "lit";
import { tagged } from "../../board/marks.js";
import { drawButton, drawFacts } from "../controls.js";
import { SteppingPart } from "../stepping.js";
import { grouped, say } from "../words.js";
import { drawEncoding, drawExclusion } from "./formula.js";

/** @import { Snapshot } from "../engine.js" */
/** @import { Picture } from "../part.js" */

const [INDENT, ROW] = [16, 22];
const MOST_LITERALS = 12;

export class Dpll extends SteppingPart {
  /** @type {Snapshot | undefined} */
  now;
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
    if (this.formula !== JSON.stringify(formula)) [this.now, this.reached] = [undefined, 0];
    this.formula = JSON.stringify(formula);
    return this.travel(index, async (ask, index) => {
      /** @type {Snapshot} */
      const now = await ask({ task: "dpll", formula, index, skip });
      this.now = now;
      return now.moment.index;
    });
  }

  /** @returns {Picture} */
  picture() {
    if (!this.now) return {};
    const { moment, position, subject, grounds } = this.now;
    const others = grounds.cells.filter((at) => !subject.cells.includes(at));
    const ruledOut = moment.literal?.includes("<>");
    const failing = moment.event === "conflict";
    return {
      position,
      caption: failing ? say("dpll.caption.conflict") : say("dpll.caption"),
      marks: {
        broken: failing || moment.event === "unsatisfiable",
        cells: [
          ...tagged(others, failing ? "fault" : "premise"),
          ...tagged(subject.cells, "conclusion"),
        ],
        placements: [
          ...tagged(grounds.placements, "premise").map((chip) => ({
            ...chip,
            struck: moment.clause.includes(chip.at),
          })),
          ...tagged(subject.placements, ruledOut ? "discard" : "place"),
        ],
      },
    };
  }

  draw() {
    const { formula } = this.bench.shared;
    const restart = () => this.goTo(0);
    return html`<div class="row">${drawEncoding(formula, restart)}${drawExclusion(formula, restart)}</div>
      ${this.drawMoves(
        "dpll",
        drawButton(say("dpll.skip"), () => this.goTo(this.wanted + 1, true)),
      )}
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
        <p class="clause">${shown.map((name, index) => html`${index > 0 ? say("dpll.or") : ""}${literal(name)}`)}${more > 0 ? say("dpll.more", { count: more }) : ""}</p>
      </div>
      ${drawFacts([
        ["dpll.events", grouped(moment.index)],
        ["decisions", grouped(decisions)],
        ["conflicts", grouped(conflicts)],
        ["dpll.depth", moment.depth],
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
      aria-label=${say(path.length > 0 ? "dpll.tree" : "dpll.tree.none", { path: path.join(", ") })}>
      <circle cx="6" cy=${ROW / 2} r="4" />
      <text class="start" x="15" y=${ROW / 2 + 4}>${say(hidden > 0 ? "dpll.root.hidden" : "dpll.root", { hidden: grouped(hidden) })}</text>
      ${branches}
    </svg>
  </div>`;
}
