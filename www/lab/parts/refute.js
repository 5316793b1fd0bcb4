import { html, nothing } from "lit";
import { download } from "../../site/download.js";
import { drawButton, drawFacts, grouped, Part } from "../part.js";

/** @import { Refutation } from "../engine.js" */

const LINES_SHOWN = 8;

export class Refute extends Part {
  static tab = "Proof";
  static title = "Trial and error, as a forward proof";
  static about =
    `Forbid the solution, and the clauses contradict each other. Each step of the explained
    solution becomes a clause that follows from those before: “suppose this, and that fails” is just “not this”.
    The last clause is empty, so there is no other solution. Any DRAT checker can confirm it.`;

  /** @type {Refutation | undefined} */
  proof;

  prove() {
    return this.run(async (ask) => {
      this.proof = await ask({ task: "refute" });
    });
  }

  draw() {
    return html`${this.drawForm(nothing, "Make the proof", () => this.prove())}
      ${this.drawJob()}
      ${this.proof && drawProof(this.proof)}`;
  }
}

/** @param {Refutation} proof */
function drawProof({ size, cnf, drat, resolution }) {
  return html`${drawFacts([
    ["Steps", grouped(size.steps)],
    ["Clauses", grouped(size.lemmas)],
    ["From batsat", grouped(size.supplied)],
    ["Resolutions", grouped(size.resolutions)],
  ])}
    <div class="row">
      ${drawButton("Download the formula", () => download("sudoku.cnf", cnf))}
      ${drawButton("DRAT", () => download("sudoku.drat", drat))}
      ${drawButton("Resolution", () => download("sudoku.resolution", resolution))}
    </div>
    <h3>How the resolution proof ends</h3>
    <p class="note">Each line has a number, a clause, and the numbers of its two parents. A 0 ends each list.</p>
    <pre tabindex="0">${resolution.slice(-4000).trimEnd().split("\n").slice(-LINES_SHOWN).join("\n")}</pre>`;
}
