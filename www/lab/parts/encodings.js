import { html, nothing } from "lit";
import { unmarked } from "../../board/position.js";
import { download } from "../../site/download.js";
import { drawButton, drawChoice, drawText, grouped, Part } from "../part.js";
import { drawEncoding, drawExclusion, ENCODING_IDS, ENCODINGS } from "./formula.js";

/** @import { SatRun } from "../engine.js" */

const SOLVERS = { cdcl: "CDCL (batsat)", dpll: "DPLL" };
const ANSWERS = { satisfiable: "solved", unsatisfiable: "no model", unknown: "gave up" };

export class Encodings extends Part {
  static tab = "SAT";
  static title = "Eight ways to write it as clauses";
  static about = `A SAT solver knows nothing of Sudoku. It gets true-or-false variables, and clauses
    such as “not 5 here, or not 5 there”. All eight encodings have the same solutions, but clauses that
    look redundant can save a lot of guessing. Forbid the solution, and “no model” proves that it is the only one.`;

  /** @type {keyof typeof SOLVERS} */
  solver = "cdcl";
  /** @type {SatRun[]} */
  runs = [];
  output = "";
  /** @type {string | undefined} */
  grid;

  compare() {
    const [formula, { solver }] = [{ ...this.bench.shared.formula }, this];
    return this.run(async (ask) => {
      [this.runs, this.grid] = [[], undefined];
      for (const encoding of ENCODING_IDS) {
        this.progress = this.runs.length / ENCODING_IDS.length;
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
      this.notice = grid ? "The model is on the grid." : "The solver says that there is no model.";
    });
  }

  picture() {
    return this.grid
      ? { position: unmarked(this.grid), caption: "The model, read as a grid." }
      : {};
  }

  draw() {
    const { shared, redraw } = this.bench;
    const choose = (/** @type {keyof typeof SOLVERS} */ solver) => {
      this.solver = solver;
    };
    const fields = html`${drawChoice("Solver", SOLVERS, this.solver, choose)}${drawExclusion(shared.formula, redraw)}`;
    return html`${this.drawForm(fields, "Compare", () => this.compare())}
      ${this.drawJob()}
      ${this.runs.length > 0 ? this.drawTable() : nothing}
      <details>
        <summary>Use your own clauses or solver</summary>
        ${drawText("Added clauses, in DIMACS", shared.formula.added, (added) => Object.assign(shared.formula, { added }), 2)}
        <div class="row">${drawEncoding(shared.formula, redraw)}${drawButton("Download DIMACS", () => this.save())}</div>
        <p class="note">${ENCODINGS[shared.formula.encoding]}</p>
        ${drawText("Your solver’s output", this.output, (output) => Object.assign(this, { output }), 2)}
        <div class="row">${drawButton("Read the model", () => this.readModel())}</div>
      </details>`;
  }

  drawTable() {
    const row = (/** @type {SatRun} */ run) => html`<tr>
      <th scope="row" title=${ENCODINGS[run.encoding]}>${run.encoding}</th>
      <td>${grouped(run.variables)}</td><td>${grouped(run.clauses)}</td><td>${grouped(run.decisions)}</td>
      <td>${run.milliseconds.toFixed(1)}</td><td>${ANSWERS[run.answer]}</td>
    </tr>`;
    const headings = ["Encoding", "Variables", "Clauses", "Decisions", "ms", "Answer"];
    return html`<div class="scroll" tabindex="0"><table>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${this.runs.map(row)}</tbody>
    </table></div>`;
  }
}
