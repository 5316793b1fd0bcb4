import { html, nothing } from "lit";
import { drawButton, drawFacts, drawNumber, grouped, MOST_SEED, Part, percent } from "../part.js";
import { drawEncoding, drawExclusion } from "./formula.js";

/** @import { Hardness as Measures, Reduction, Spread } from "../engine.js" */

/** @param {Measures} measures */
const widthOf = ({ w_hardness: width }) =>
  typeof width === "number" ? `${width}` : `between ${width.at_least} and ${width.at_most}`;

export class Hardness extends Part {
  static tab = "Hardness";
  static title = "How deep must the look-ahead go?";
  static about =
    `r(1) is unit propagation. r(k) fixes a literal whenever r(k−1) refutes its opposite.
    On the strong encoding, p is the least k that solves the puzzle, and t the least that refutes every wrong
    literal. w is like t, for resolution in which one parent has at most k literals.`;

  settings = { level: 2, count: 500, seed: 1 };
  /** @type {Measures | undefined} */
  measures;
  /** @type {Reduction | undefined} */
  reduction;
  /** @type {Spread | undefined} */
  spread;

  /** @type {"measure" | "reduce" | "sample"} the section that shows the job */
  section = "measure";

  measure() {
    this.section = "measure";
    return this.run(async (ask) => {
      this.measures = await ask({ task: "hardness" });
    });
  }

  reduce() {
    this.section = "reduce";
    const { formula } = this.bench.shared;
    return this.run(async (ask) => {
      this.reduction = undefined;
      this.reduction = await ask({ task: "reduce", formula, level: this.settings.level });
    });
  }

  sample() {
    this.section = "sample";
    const { count, seed } = this.settings;
    const show = (/** @type {Spread} */ spread) => {
      [this.spread, this.progress] = [spread, spread.puzzles / count];
    };
    return this.run(async (ask) => show(await ask({ task: "spread", count, seed }, show)));
  }

  picture() {
    if (!this.reduction) return {};
    const { position, level, answer } = this.reduction;
    return {
      position,
      marks: { broken: answer === "unsatisfiable" },
      caption: `What r(${level}) leaves.`,
    };
  }

  draw() {
    const { settings, measures, bench } = this;
    const { formula } = bench.shared;
    const reducing = html`${drawEncoding(formula, bench.redraw)}${drawNumber("k", settings, "level", [1, 8])}`;
    const sampling = html`${drawNumber("Puzzles", settings, "count", [1, 100_000])}${drawNumber("Seed", settings, "seed", [0, MOST_SEED])}`;
    const jobOf = (/** @type {Hardness["section"]} */ section) =>
      section === this.section && (this.busy || this.notice || this.fault)
        ? this.drawJob()
        : nothing;
    return html`${this.drawForm(nothing, "Measure this puzzle", () => this.measure())}
      ${jobOf("measure")}
      ${
        measures &&
        drawFacts([
          ["p-hardness", measures.p_hardness],
          ["t-hardness", measures.t_hardness],
          ["w-hardness", widthOf(measures)],
        ])
      }
      <h3>Watch one level</h3>
      ${this.drawForm(reducing, "Apply r(k)", () => this.reduce(), drawExclusion(formula, bench.redraw))}
      ${jobOf("reduce")}
      <p role="status">${this.reduction && describe(this.reduction)}</p>
      <h3>Over random minimal 9×9 puzzles</h3>
      ${this.drawForm(sampling, "Sample", () => this.sample())}
      ${jobOf("sample")}
      ${this.spread && this.drawSpread(this.spread)}`;
  }

  /** @param {Spread} spread */
  drawSpread({ puzzles, classes }) {
    const row = (/** @type {Spread["classes"][number]} */ kind) => html`<tr>
      <th scope="row">p ${kind.hardness.p_hardness}, t ${kind.hardness.t_hardness}</th>
      <td class="bar"><svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
        <rect width=${Math.max(0.5, (100 * kind.puzzles) / puzzles)} height="10" /></svg></td>
      <td>${percent(kind.puzzles / puzzles)}</td>
      <td>${drawButton("Open one", () => this.bench.visit({ puzzle: kind.example }))}</td>
    </tr>`;
    return html`<table><caption>${grouped(puzzles)} measured</caption><tbody>${classes.map(row)}</tbody></table>`;
  }
}

/** @param {Reduction} reduction */
function describe({ level, answer, fixed, variables, cut_short }) {
  if (answer === "unsatisfiable") return `r(${level}) refutes the formula.`;
  const ending = answer === "satisfiable" ? "solves the puzzle" : "is stuck";
  return `r(${level}) fixes ${grouped(fixed)} of ${grouped(variables)} variables, and ${cut_short ? "reaches its work limit" : ending}.`;
}
