import { html, nothing } from "lit";
import { drawButton, drawFacts, drawNumber, drawSeed } from "../controls.js";
import { Part } from "../part.js";
import { grouped, percent, say } from "../words.js";
import { drawEncoding, drawExclusion } from "./formula.js";

/** @import { Hardness as Measures, Reduction, Spread } from "../engine.js" */

/** @param {Measures} measures */
const widthOf = ({ w_hardness: width }) =>
  typeof width === "number" ? `${width}` : say("hardness.between", { ...width });

export class Hardness extends Part {
  settings = { level: 2, count: 500, seed: 1 };
  /** @type {Measures | undefined} */
  measures;
  /** @type {Reduction | undefined} */
  reduction;
  /** @type {Spread | undefined} */
  spread;

  /** @type {"measure" | "reduce" | "sample"} the section that shows the job */
  section = "measure";

  /** The formula that the reduction is of. */
  #formula = "";

  /** A reduction goes when its formula changes, here or in another part. */
  enter() {
    const formula = JSON.stringify(this.bench.shared.formula);
    if (formula === this.#formula) return;
    if (this.section === "reduce") this.drop();
    [this.#formula, this.reduction] = [formula, undefined];
    this.bench.redraw();
  }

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
    this.spread = undefined;
    return this.run(async (ask) => show(await ask({ task: "spread", count, seed }, show)));
  }

  picture() {
    if (!this.reduction) return {};
    const { position, level, answer } = this.reduction;
    return {
      position,
      marks: { broken: answer === "unsatisfiable" },
      caption: say("hardness.caption", { level }),
    };
  }

  draw() {
    const { settings, measures, bench } = this;
    const { formula } = bench.shared;
    const reducing = html`${drawEncoding(formula, () => this.enter())}${drawNumber(say("hardness.level"), settings, "level", [1, 8])}`;
    const sampling = html`${drawNumber(say("hardness.puzzles"), settings, "count", [1, 100_000])}${drawSeed(settings)}`;
    const jobOf = (/** @type {Hardness["section"]} */ section) =>
      section === this.section && (this.busy || this.notice || this.fault)
        ? this.drawJob()
        : nothing;
    return html`${this.drawForm(nothing, say("hardness.measure"), () => this.measure())}
      ${jobOf("measure")}
      ${
        measures &&
        drawFacts([
          ["hardness.p", measures.p_hardness],
          ["hardness.t", measures.t_hardness],
          ["hardness.w", widthOf(measures)],
        ])
      }
      <h3>${say("hardness.watch")}</h3>
      ${this.drawForm(
        reducing,
        say("hardness.apply"),
        () => this.reduce(),
        drawExclusion(formula, () => this.enter()),
      )}
      ${jobOf("reduce")}
      <p role="status">${this.reduction && describe(this.reduction)}</p>
      <h3>${say("hardness.spread")}</h3>
      ${this.drawForm(sampling, say("hardness.sample"), () => this.sample())}
      ${jobOf("sample")}
      ${this.spread && this.drawSpread(this.spread)}`;
  }

  /** @param {Spread} spread */
  drawSpread({ puzzles, classes }) {
    const row = (/** @type {Spread["classes"][number]} */ kind) => html`<tr>
      <th scope="row">${say("hardness.class", { p: kind.hardness.p_hardness, t: kind.hardness.t_hardness })}</th>
      <td class="bar"><svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
        <rect width=${Math.max(0.5, (100 * kind.puzzles) / puzzles)} height="10" /></svg></td>
      <td>${percent(kind.puzzles / puzzles)}</td>
      <td>${drawButton(say("hardness.open"), () => this.bench.visit({ puzzle: kind.example }))}</td>
    </tr>`;
    return html`<table><caption>${say("hardness.measured", { puzzles: grouped(puzzles) })}</caption><tbody>${classes.map(row)}</tbody></table>`;
  }
}

/** @param {Reduction} reduction */
function describe({ level, answer, fixed, variables, cut_short }) {
  const ending = cut_short && answer !== "unsatisfiable" ? "limit" : answer;
  return say(`hardness.${ending}`, { level, fixed: grouped(fixed), variables: grouped(variables) });
}
