// The Lab's page: a way to choose the puzzle, and an address that names it and the part on show.

import { html, render } from "lit";
import { createEntry } from "../site/entry.js";
import { drawExampleMenu } from "../site/example-menu.js";
import { EXAMPLES } from "../site/examples.js";
import { showHeader } from "../site/header.js";
import { readLink, startOf } from "../site/link.js";
import { settleSoon } from "../site/settling.js";
import { say } from "../site/words.js";
import { addressOf } from "./lab.js";

/** @import { SudokuLab } from "./lab.js" */

const PUZZLES = { small: "2..3......4..1..", ...EXAMPLES };

const lab = /** @type {SudokuLab} */ (document.querySelector("sudoku-lab"));
const toolbar = /** @type {HTMLElement} */ (document.querySelector(".toolbar"));
const entry = createEntry((address) => visit(address));

/** @param {string} address from `#` on */
function subjectOf(address) {
  const { puzzle = EXAMPLES.hard, layout, regions, clues } = readLink(address) ?? {};
  return { puzzle, layout, regions, clues };
}

/**
 * Shows another puzzle in the same part.
 * @param {string} address
 */
function visit(address) {
  location.hash = addressOf(subjectOf(address), lab.partName);
}

/** @param {string} puzzle */
const drawToolbar = (
  puzzle,
) => html`${drawExampleMenu(PUZZLES, puzzle, (line) => visit(`#p=${line}`))}
  <button @click=${() => entry.open()}>${say("enter")}</button>`;

function followAddress() {
  const subject = subjectOf(location.hash);
  lab.show(subject, new URLSearchParams(location.hash.slice(1)).get("part") ?? "");
  showHeader("lab", undefined, {
    solve: `./${startOf(subject)}`,
    lab: location.hash || "lab.html",
  });
  render(drawToolbar(subject.puzzle), toolbar);
}

addEventListener("hashchange", followAddress);
followAddress();
settleSoon();
