// The Lab's page: a way to choose the puzzle, and an address that names it and the part on show.

import { html, render } from "lit";
import { live } from "lit/directives/live.js";
import { createEntry } from "../site/entry.js";
import { EXAMPLES } from "../site/examples.js";
import { settleSoon, showHeader } from "../site/header.js";
import { readLink, startOf } from "../site/link.js";
import { say } from "../site/words.js";
import { addressOf } from "./lab.js";

/** @import { SudokuLab } from "./lab.js" */

const PUZZLES = {
  "4×4": "2..3......4..1..",
  ...Object.fromEntries(Object.entries(EXAMPLES).map(([id, line]) => [say(`example.${id}`), line])),
};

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
function drawToolbar(puzzle) {
  const onPick = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    visit(`#p=${target.value}`);
  const option = (/** @type {string[]} */ [name, line]) =>
    html`<option value=${line} .selected=${live(line === puzzle)}>${name}</option>`;
  return html`<select aria-label=${say("examples")} @change=${onPick}>
      <option disabled .selected=${live(!Object.values(PUZZLES).includes(puzzle))}>${say("examples")}</option>
      ${Object.entries(PUZZLES).map(option)}
    </select>
    <button @click=${() => entry.open()}>${say("enter")}</button>`;
}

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
