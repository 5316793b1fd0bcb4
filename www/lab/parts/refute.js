import { html, nothing } from "lit";
import { download } from "../../site/download.js";
import { drawButton, drawFacts } from "../controls.js";
import { Part } from "../part.js";
import { grouped, say } from "../words.js";

/** @import { Refutation } from "../engine.js" */

const LINES_SHOWN = 8;

export class Refute extends Part {
  /** @type {Refutation | undefined} */
  proof;

  prove() {
    return this.run(async (ask) => {
      this.proof = await ask({ task: "refute" });
    });
  }

  draw() {
    return html`${this.drawForm(nothing, say("refute.prove"), () => this.prove())}
      ${this.drawJob()}
      ${this.proof && drawProof(this.proof)}`;
  }
}

/** @param {Refutation} proof */
function drawProof({ size, cnf, drat, resolution }) {
  return html`${drawFacts([
    ["refute.steps", grouped(size.steps)],
    ["clauses", grouped(size.lemmas)],
    ["refute.supplied", grouped(size.supplied)],
    ["refute.resolutions", grouped(size.resolutions)],
  ])}
    <div class="row">
      ${drawButton(say("refute.cnf"), () => download("sudoku.cnf", cnf))}
      ${drawButton(say("refute.drat"), () => download("sudoku.drat", drat))}
      ${drawButton(say("refute.resolution"), () => download("sudoku.resolution", resolution))}
    </div>
    <h3>${say("refute.end")}</h3>
    <p class="note">${say("refute.end.help")}</p>
    <pre tabindex="0">${resolution.slice(-4000).trimEnd().split("\n").slice(-LINES_SHOWN).join("\n")}</pre>`;
}
