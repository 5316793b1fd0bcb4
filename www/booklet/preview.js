// Puts a booklet's pages on the screen, one page to a task, so that drawing them never holds up the form.

import { render } from "lit";
import { guard } from "lit/directives/guard.js";
import { nextTask } from "../engine/next-task.js";
import { Latest } from "../engine/signals.js";
import { drawEntries, drawSheet } from "./sheets.js";

/** @import { Choices } from "./choices.js" */
/** @import { Sheet } from "./sheets.js" */

const pages = /** @type {HTMLElement} */ (document.getElementById("sheets"));
const drawing = new Latest();

/** Only a rule can set the paper's size. */
const paperRule = new CSSStyleSheet();
document.adoptedStyleSheets.push(paperRule);

/** @type {(() => void)[]} each draws a page that is out of date */
let waiting = [];

/**
 * @param {Sheet[]} sheets
 * @param {Choices} choices
 */
export async function showSheets(sheets, { title, paper, codes }) {
  const signal = drawing.start();
  pages.dataset.paper = paper;
  paperRule.replaceSync(`@page { size: ${paper}; margin: 0; }`);
  while (pages.children.length > sheets.length) pages.lastElementChild?.remove();
  waiting = sheets.map((sheet, index) => () => {
    const holder = pages.children[index] ?? pages.appendChild(document.createElement("div"));
    const shown = sheet.entries.flatMap(({ puzzle, number }) => [puzzle, number]);
    const content = guard([sheet.part, codes, ...shown], () => drawEntries(sheet, codes));
    render(
      drawSheet(sheet, content, { title, codes, page: index + 1 }),
      /** @type {HTMLElement} */ (holder),
    );
  });
  while (waiting.length > 0 && !signal.aborted) {
    waiting.shift()?.();
    await nextTask();
  }
}

addEventListener("beforeprint", () => {
  for (const draw of waiting.splice(0)) draw();
});
