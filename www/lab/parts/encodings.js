import { html, nothing } from "lit";
import { unmarked } from "../../board/position.js";
import { download } from "../../site/download.js";
import { drawButton, drawChoice, drawHeadings, drawText } from "../controls.js";
import { Part } from "../part.js";
import { grouped, say } from "../words.js";
import { drawEncoding, drawExclusion, ENCODINGS } from "./formula.js";

/** @import { SatRun } from "../engine.js" */

const SOLVERS = /** @type {const} */ (["cdcl", "dpll"]);
const COLUMNS = ["encoding", "sat.variables", "clauses", "decisions", "sat.time", "sat.answer"];

export class Encodings extends Part {
  /** @type {(typeof SOLVERS)[number]} */
  solver = "cdcl";
  /** @type {SatRun[]} */
  runs = [];
  output = "";
  /** @type {string | undefined} */
  grid;

  /** The settings that the results are about. */
  #about = "";

  /** Results go when their settings change, here or in another part. */
  enter() {
    const { exclude, added } = this.bench.shared.formula;
    const about = JSON.stringify([this.solver, exclude, added]);
    if (about === this.#about) return;
    this.drop();
    [this.#about, this.runs, this.grid] = [about, [], undefined];
    this.bench.redraw();
  }

  compare() {
    const [formula, { solver }] = [{ ...this.bench.shared.formula }, this];
    return this.run(async (ask) => {
      [this.runs, this.grid] = [[], undefined];
      for (const encoding of ENCODINGS) {
        this.progress = this.runs.length / ENCODINGS.length;
        const run = await ask({ task: "sat", formula: { ...formula, encoding }, solver });
        this.runs.push(run);
        this.grid ??= run.grid;
      }
    });
  }

  save() {
    const { formula } = this.bench.shared;
    return this.run(async (ask) => {
      download(`sudoku-${formula.encoding}.cnf`, await ask({ task: "cnf", formula }));
    });
  }

  readModel() {
    return this.run(async (ask) => {
      const grid = await ask({
        task: "model",
        formula: this.bench.shared.formula,
        text: this.output,
      });
      this.grid = grid ?? undefined;
      this.notice = grid ? say("sat.model") : say("sat.no-model");
    });
  }

  picture() {
    return this.grid ? { position: unmarked(this.grid), caption: say("sat.caption") } : {};
  }

  draw() {
    const { shared, redraw } = this.bench;
    const choose = (/** @type {(typeof SOLVERS)[number]} */ solver) => {
      this.solver = solver;
      this.enter();
    };
    const add = (/** @type {string} */ added) => {
      shared.formula.added = added;
      this.enter();
    };
    const fields = html`${drawChoice(say("sat.solver"), SOLVERS, this.solver, choose, (id) => say(`sat.solver.${id}`))}${drawExclusion(shared.formula, () => this.enter())}`;
    return html`${this.drawForm(fields, say("sat.compare"), () => this.compare())}
      ${this.drawJob()}
      ${this.runs.length > 0 ? this.drawTable() : nothing}
      <details>
        <summary>${say("sat.own")}</summary>
        ${drawText(say("sat.added"), shared.formula.added, add, 2)}
        <div class="row">${drawEncoding(shared.formula, redraw)}${drawButton(say("sat.download"), () => this.save())}</div>
        <p class="note">${say(`encoding.${shared.formula.encoding}`)}</p>
        ${drawText(say("sat.output"), this.output, (output) => Object.assign(this, { output }), 2)}
        <div class="row">${drawButton(say("sat.read"), () => this.readModel())}</div>
      </details>`;
  }

  drawTable() {
    const row = (/** @type {SatRun} */ run) => html`<tr>
      <th scope="row" title=${say(`encoding.${run.encoding}`)}>${run.encoding}</th>
      <td>${grouped(run.variables)}</td><td>${grouped(run.clauses)}</td><td>${grouped(run.decisions)}</td>
      <td>${run.milliseconds.toFixed(1)}</td><td>${say(`sat.answer.${run.answer}`)}</td>
    </tr>`;
    return html`<div class="scroll" tabindex="0"><table>
      ${drawHeadings(COLUMNS)}
      <tbody>${this.runs.map(row)}</tbody>
    </table></div>`;
  }
}
