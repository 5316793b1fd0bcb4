import { html } from "lit";
import { unmarked } from "../../board/position.js";
import { icon } from "../../style/icons.js";
import {
  drawButton,
  drawFacts,
  drawNumber,
  drawText,
  grouped,
  MOST_SEED,
  Part,
  percent,
} from "../part.js";

/** @import { Generation } from "../engine.js" */
/** @import { Picture } from "../part.js" */

const END = 2 ** 31;

export class Cellular extends Part {
  static tab = "Cellular";
  static title = "Every cell follows the same script";
  static about = `Each cell holds a bit for each digit that it may be. A line of the script names a
    neighbour and an operator, and all cells combine their bits with that neighbour’s at once. At the end,
    each cell picks one of its choices at random.`;

  settings = { seed: 1 };
  /** @type {Generation | undefined} */
  now;
  wanted = 0;
  picked = false;
  /** The script that `now` is about. */
  ran = "";

  get script() {
    return this.bench.shared.script ?? this.bench.specimen.naked_singles;
  }

  enter() {
    if (this.ran !== this.script || !this.now) this.goTo(0);
  }

  /**
   * @param {number} updates
   * @param {boolean} picked whether to show each cell's pick, in place of its choices
   */
  goTo(updates, picked = false) {
    const { script, settings } = this;
    this.wanted = Math.max(0, updates);
    return this.run(async (ask) => {
      const now = await ask({ task: "cellular", script, updates: this.wanted, ...settings });
      [this.now, this.wanted, this.picked, this.ran] = [now, now.update, picked, script];
    });
  }

  /** @param {string | undefined} script none is the script for naked singles */
  edit(script) {
    this.bench.shared.script = script;
    this.wanted = 0;
  }

  /** @returns {Picture} */
  picture() {
    if (!this.now) return {};
    const { grid, position } = this.now;
    const empty = this.bench.specimen.geometry.cells.filter((_, index) => grid[index] === "?");
    const shows = this.picked
      ? "Each cell’s pick."
      : "Dots are choices. A cell with one shows its digit.";
    return {
      position: this.picked ? unmarked(grid.replaceAll("?", ".")) : position,
      marks: { cells: empty.map((at) => ({ at, role: "fault" })) },
      caption: empty.length > 0 ? `${shows} Red cells have none, and pick “?”.` : shows,
    };
  }

  draw() {
    /** @type {(label: string, name: "first" | "previous" | "last", updates: () => number) => unknown} */
    const jump = (label, name, updates) =>
      html`<button class="button" aria-label=${label} title=${label} @click=${() => this.goTo(updates())}>${icon(name)}</button>`;
    const reset = () => {
      this.edit(undefined);
      this.goTo(0);
    };
    return html`${drawText("Script", this.script, (script) => this.edit(script), 5)}
      <div class="row">
        ${jump("Start again", "first", () => 0)}
        ${jump("Previous line", "previous", () => this.wanted - 1)}
        <button class="button primary" @click=${() => this.goTo(this.wanted + 1)}>Next line</button>
        ${jump("Run to the end", "last", () => END)}
        ${drawButton("Pick", () => this.goTo(this.wanted, true))}
        ${drawNumber("Seed", this.settings, "seed", [0, MOST_SEED])}
      </div>
      ${this.drawJob()}
      ${this.now && this.drawState(this.now)}
      <details>
        <summary>The language</summary>
        <p>A line is an argument, then an operator. <code>repeat 5</code> at the end runs it all five times.</p>
        <p><b>Arguments:</b> <code>left</code> <code>right</code> <code>up</code> <code>down</code> wrap round the grid.
          <code>cw</code> and <code>ccw</code> go round the box, in reading order. <code>self</code> stays. Join them, as in
          <code>left up ccw</code>. Add <code>earlier</code> for the state before, or <code>start</code> for the first.</p>
        <p><b>Operators:</b> <code>and</code> <code>or</code> <code>xor</code> <code>nand</code> <code>nor</code> <code>xnor</code>
          <code>and-not</code> <code>or-not</code> <code>not-and</code> <code>not-or</code> <code>keep</code> <code>flip</code>
          <code>zero</code> <code>one</code>. <code>copy</code> takes the neighbour’s bits, and <code>not</code> their complement.
          <code>strike</code> is the only one that is not bitwise: it removes the neighbour’s digit if it has only one.</p>
        <div class="row">${drawButton("Load the script for naked singles", reset)}</div>
      </details>
      <details>
        <summary>Why bitwise operators cannot be enough</summary>
        <p>They treat each digit alone, and the 5 bit is set both in a given 5 and in an empty cell. These two
          puzzles differ only in where their one 5 is given. So their 5 bits start the same, and end the same under any
          bitwise script. Yet their solutions have their 5s in different cells.</p>
        <div class="row">${this.bench.specimen.twins.map((puzzle, index) => drawButton(`Open twin ${index + 1}`, () => this.bench.visit({ puzzle })))}</div>
      </details>`;
  }

  /** @param {Generation} now */
  drawState({ update, updates, line, score }) {
    const text = line && this.ran.split("\n")[line - 1];
    return html`<p role="status">${line ? html`Line ${line} has run: <code>${text}</code>` : "No line has run yet."}</p>
      ${drawFacts([
        ["Updates", `${grouped(update)} of ${grouped(updates)}`],
        ["Expected right", score === undefined ? "no single solution" : percent(score)],
      ])}`;
  }
}
