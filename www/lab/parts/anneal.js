import { html } from "lit";
import { unmarked } from "../../board/position.js";
import { drawChart } from "../chart.js";
import { drawChoice, drawNumber, grouped, MOST_SEED, Part } from "../part.js";

/** @import { Descent } from "../engine.js" */
/** @import { Picture } from "../part.js" */

/** @type {Record<Descent["method"], string>} */
const METHODS = { anneal: "Annealing", climb: "Hill climbing" };

export class Anneal extends Part {
  static tab = "Annealing";
  static title = "Guess it all, then repair it";
  static about =
    `Fill each box with its missing digits, then swap two at a time. Hill climbing keeps a swap
    unless it adds conflicts, and so gets stuck. Annealing sometimes keeps a bad swap, less often as the
    grid cools, and reheats if that fails. Run both to compare them.`;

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
      caption: solved ? "No conflict is left." : "Red cells are in conflict.",
    };
  }

  draw() {
    const fields = html`${drawChoice("Method", METHODS, this.method, (method) => Object.assign(this, { method }))}
      ${drawNumber("Million swaps", this.settings, "millions", [1, 4000])}
      ${drawNumber("Seed", this.settings, "seed", [0, MOST_SEED])}`;
    const series = Object.values(this.runs).map(({ method, history }) => ({
      name: METHODS[method],
      points: history,
    }));
    return html`${this.drawForm(fields, "Run", () => this.descend())}
      ${this.drawJob()}
      ${series.length > 0 ? drawChart(series, { x: "Swaps tried", y: "Conflicts", fromZero: true }) : ""}
      <p role="status">${this.latest && !this.busy ? describe(this.latest) : ""}</p>`;
  }
}

/** @param {Descent} run */
function describe({ solved, swaps, conflicts, fewest }) {
  if (solved) return `Solved after ${grouped(swaps)} swaps.`;
  return `Not solved after ${grouped(swaps)} swaps. Conflicts left: ${conflicts}. Fewest on the way: ${fewest}.`;
}
