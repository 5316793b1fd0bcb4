import { html } from "lit";
import { unmarked } from "../../board/position.js";
import { drawButton, drawFacts, drawSeed, drawText } from "../controls.js";
import { SteppingPart } from "../stepping.js";
import { grouped, percent, say } from "../words.js";

/** @import { Generation } from "../engine.js" */
/** @import { Picture } from "../part.js" */

/** @param {string} text in which code stands between backticks */
const drawCoded = (text) =>
  text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

export class Cellular extends SteppingPart {
  settings = { seed: 1 };
  /** @type {Generation | undefined} */
  now;
  picked = false;
  /** The script that `now` is about. */
  ran = "";

  get script() {
    return this.bench.shared.script ?? this.bench.specimen.naked_singles;
  }

  enter() {
    if (this.ran !== this.script) this.#forget();
    if (!this.now) this.goTo(0);
  }

  /**
   * @param {number} updates
   * @param {boolean} picked whether to show each cell's pick, in place of its choices
   */
  goTo(updates, picked = false) {
    const { script, settings } = this;
    return this.travel(updates, async (ask, updates) => {
      const now = await ask({ task: "cellular", script, updates, ...settings });
      [this.now, this.picked, this.ran] = [now, picked, script];
      return now.update;
    });
  }

  /** @param {string | undefined} script none is the script for naked singles */
  edit(script) {
    this.bench.shared.script = script;
    this.#forget();
    this.bench.redraw();
  }

  /** What another script made of the puzzle says nothing of this one. */
  #forget() {
    this.drop();
    [this.now, this.wanted, this.reached] = [undefined, 0, 0];
  }

  /** @returns {Picture} */
  picture() {
    if (!this.now) return {};
    const { grid, position } = this.now;
    const empty = this.bench.specimen.geometry.cells.filter((_, index) => grid[index] === "?");
    const shows = this.picked ? say("cellular.caption.picked") : say("cellular.caption");
    return {
      position: this.picked ? unmarked(grid.replaceAll("?", ".")) : position,
      marks: { cells: empty.map((at) => ({ at, role: "fault" })) },
      caption: empty.length > 0 ? `${shows} ${say("cellular.caption.empty")}` : shows,
    };
  }

  draw() {
    const reset = () => {
      this.edit(undefined);
      this.goTo(0);
    };
    return html`${drawText(say("cellular.script"), this.script, (script) => this.edit(script), 5)}
      ${this.drawMoves("cellular", [drawButton(say("cellular.pick"), () => this.goTo(this.wanted, true)), drawSeed(this.settings)])}
      ${this.drawJob()}
      ${this.now && this.drawState(this.now)}
      <details>
        <summary>${say("cellular.language")}</summary>
        ${["lines", "arguments", "operators"].map((id) => html`<p>${drawCoded(say(`cellular.language.${id}`))}</p>`)}
        <div class="row">${drawButton(say("cellular.reset"), reset)}</div>
      </details>
      <details>
        <summary>${say("cellular.twins")}</summary>
        <p>${say("cellular.twins.text")}</p>
        <div class="row">${this.bench.specimen.twins.map((puzzle, index) => drawButton(say("cellular.twin", { number: index + 1 }), () => this.bench.visit({ puzzle })))}</div>
      </details>`;
  }

  /** @param {Generation} now */
  drawState({ update, updates, line, score }) {
    const text = line && this.ran.split("\n")[line - 1];
    return html`<p role="status">${line ? html`${say("cellular.ran", { line })} <code>${text}</code>` : say("cellular.ran.none")}</p>
      ${drawFacts([
        ["cellular.updates", say("share-of", { part: grouped(update), whole: grouped(updates) })],
        ["cellular.score", score === undefined ? say("cellular.unscored") : percent(score)],
      ])}`;
  }
}
