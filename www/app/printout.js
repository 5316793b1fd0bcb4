// What Solve puts on paper: the puzzle as it was set, with none of the page and none of the solution.

import { html, render } from "lit";
import { Latest } from "../engine/signals.js";
import { levelInWords } from "../site/levels.js";
import { drawPrinted, printable } from "../site/print/puzzle.js";
import { say } from "../site/words.js";

/** @import { PageLink } from "../engine/types.js" */
/** @import { Printable } from "../site/print/puzzle.js" */
/** @import { Rating } from "./rating.js" */

const preparing = new Latest();
const sheet = Object.assign(document.createElement("div"), { className: "printout paper" });
/** @type {{puzzle: Printable, rating: Rating} | undefined} */
let ready;

/**
 * @param {PageLink} link
 * @param {Rating} rating
 */
export async function prepare({ definition }, rating) {
  const signal = preparing.start();
  ready = undefined;
  const puzzle = await printable(definition, signal);
  if (!signal.aborted) ready = { puzzle, rating };
}

function show() {
  // The worked solution prints itself.
  if (!ready || document.querySelector("dialog.worked")) return;
  const { puzzle, rating } = ready;
  const caption = { name: say("print.name"), level: levelInWords(rating.record ?? {}) };
  render(html`${drawPrinted(puzzle, caption)}<p>${puzzle.rules}</p>`, sheet);
  document.body.append(sheet);
}

const printing = matchMedia("print");
addEventListener("beforeprint", show);
addEventListener("afterprint", () => printing.matches || sheet.remove());
printing.addEventListener("change", () => (printing.matches ? show() : sheet.remove()));
