import { html, nothing } from "lit";
import { handOver } from "../print/collection.js";
import { openDialog } from "./dialog.js";
import { levelOf } from "./levels.js";
import { say } from "./words.js";

/** @import { Found, Input } from "../../engine/types.js" */

const PAGE = 50;

/** @type {WeakMap<Found, string>} each puzzle's rating in words, once it is known */
const ratings = new WeakMap();

/**
 * A list of puzzles to choose from. Those on show are rated in turn.
 * @param {Found[]} collection
 * @param {(found: Found) => void} choose
 */
export function openCollection(collection, choose) {
  const dialog = openDialog(say("collection", { count: collection.length }));
  const { signal } = dialog;
  let first = 0;
  let rating = false;
  const shown = () => collection.slice(first, first + PAGE);

  async function rateShown() {
    if (rating) return;
    rating = true;
    for (;;) {
      const found = shown().find((found) => !found.error && !ratings.has(found));
      if (!found) break;
      const words = await levelOf(/** @type {Input} */ (found), signal);
      if (signal.aborted) return;
      ratings.set(found, words);
      draw();
    }
    rating = false;
  }

  /** @type {(found: Found, index: number) => unknown} */
  function row(found, index) {
    const number = first + index + 1;
    if (!found.puzzle) return html`<li class="fault">${number}. ${found.error?.message}</li>`;
    const pick = () => {
      dialog.close();
      choose(found);
    };
    const clues = found.constraints
      ? say("collection.constraints", { count: found.constraints.length })
      : say("collection.clues", { count: found.puzzle.replaceAll(".", "").length });
    return html`<li><button class="row" @click=${pick}>
      <b>${number}. ${found.title ?? clues}</b>
      <span>${found.error ? say("collection.clash") : (ratings.get(found) ?? "…")}</span>
    </button></li>`;
  }

  /** @param {number} by */
  function turn(by) {
    if (collection[first + by * PAGE]) first += by * PAGE;
    draw();
    dialog.element.querySelector(".rows")?.scrollTo(0, 0);
    rateShown();
  }

  function toBooklet() {
    if (handOver(collection)) location.assign("booklet.html#own=1");
  }

  function draw() {
    const pages = html`<button aria-disabled=${first === 0} @click=${() => turn(-1)}>${say("collection.earlier")}</button>
      <button aria-disabled=${!collection[first + PAGE]} @click=${() => turn(1)}>${say("collection.later")}</button>`;
    dialog.show(
      html`<ul class="rows scrolls">${shown().map(row)}</ul>
      <div class="buttons">
        <button class="booklet" @click=${toBooklet}>${say("collection.booklet")}</button>
        ${collection.length > PAGE ? pages : nothing}
      </div>`,
    );
  }

  turn(0);
  dialog.element.querySelector("button")?.focus();
}
