import { html } from "lit";
import { unmarked } from "../../board/position.js";
import { drawChart } from "../chart.js";
import { drawChoice, drawNumber, drawSeed } from "../controls.js";
import { Part } from "../part.js";
import { grouped, say } from "../words.js";

/** @import { Descent } from "../engine.js" */
/** @import { Picture } from "../part.js" */

/** @type {Descent["method"][]} */
const METHODS = ["anneal", "climb"];
/** @param {Descent["method"]} method */
const nameOf = (method) => say(`anneal.method.${method}`);

export class Anneal extends Part {
  settings = { millions: 20, seed: 1 };
  /** @type {Descent["method"]} */
  method = "anneal";
  /** @type {Partial<Record<Descent["method"], Descent>>} */
  runs = {};
  /** @type {Descent | undefined} */
  latest;

  descend() {
    const { method, settings } = this;
    const swaps = settings.millions * 1e6;
    const show = (/** @type {Descent} */ run) => {
      [this.runs[method], this.latest, this.progress] = [run, run, run.swaps / swaps];
    };
    return this.run(async (ask) => {
      this.latest = undefined;
      delete this.runs[method];
      show(await ask({ task: "anneal", method, swaps, seed: settings.seed }, show));
    });
  }

  /** @returns {Picture} */
  picture() {
    if (!this.latest) return {};
    const { grid, cells, solved } = this.latest;
    return {
      position: unmarked(grid),
      marks: { cells: cells.map((at) => ({ at, role: "fault" })) },
      caption: solved ? say("anneal.caption.solved") : say("anneal.caption"),
    };
  }

  draw() {
    const fields = html`${drawChoice(say("anneal.method"), METHODS, this.method, (method) => Object.assign(this, { method }), nameOf)}
      ${drawNumber(say("anneal.millions"), this.settings, "millions", [1, 4000])}
      ${drawSeed(this.settings)}`;
    const series = Object.values(this.runs).map(({ method, history }) => ({
      name: nameOf(method),
      points: history,
    }));
    return html`${this.drawForm(fields, say("anneal.run"), () => this.descend())}
      ${this.drawJob()}
      ${series.length > 0 ? drawChart(series, { x: say("anneal.x"), y: say("conflicts"), fromZero: true }) : ""}
      <p role="status">${this.latest && !this.busy ? describe(this.latest) : ""}</p>`;
  }
}

/** @param {Descent} run */
function describe({ solved, swaps, conflicts, fewest }) {
  return say(solved ? "anneal.solved" : "anneal.unsolved", {
    swaps: grouped(swaps),
    conflicts,
    fewest,
  });
}
