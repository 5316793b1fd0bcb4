import { html } from "lit";
import { icon } from "../style/icons.js";
import { Part } from "./part.js";
import { say } from "./words.js";

/** Past the end of any run, and yet within the boundary's 32 bits. */
export const END = 2 ** 31;

/** A part that goes back and forth through a run. */
export class SteppingPart extends Part {
  /** The place that was last asked for, so that quick presses add up. */
  wanted = 0;
  /** The place on show. */
  reached = 0;

  /**
   * @param {number} _place
   * @returns {unknown}
   */
  goTo(_place) {
    return undefined;
  }

  /**
   * Runs a job that goes to a place. If it is cancelled or fails, the next move starts from the place on show.
   * @param {number} place
   * @param {(ask: import("./part.js").Ask, place: number) => Promise<number>} job gives the place that it reached
   */
  async travel(place, job) {
    this.wanted = Math.max(0, place);
    await this.run(async (ask) => {
      this.reached = await job(ask, this.wanted);
    });
    if (!this.busy) this.wanted = this.reached;
  }

  /**
   * @param {string} name the start of the ids of `.previous` and `.next`
   * @param {unknown} more other buttons
   */
  drawMoves(name, more) {
    /** @type {(id: string, face: "first" | "previous" | "last", place: () => number) => unknown} */
    const jump = (id, face, place) =>
      html`<button class="button" aria-label=${say(id)} title=${say(id)} @click=${() => this.goTo(place())}>${icon(face)}</button>`;
    return html`<div class="row">
      ${jump("move.first", "first", () => 0)}
      ${jump(`${name}.previous`, "previous", () => this.wanted - 1)}
      <button class="button primary" @click=${() => this.goTo(this.wanted + 1)}>${say(`${name}.next`)}</button>
      ${jump("move.last", "last", () => END)}
      ${more}
    </div>`;
  }
}
