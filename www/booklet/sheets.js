// Lays a booklet's entries out on pages: the puzzles, then a hint for each, then the answers.

import { html, nothing } from "lit";
import { drawBoard } from "../board/board.js";
import { drawLegend } from "../board/legend.js";
import { stepMarks } from "../board/marks.js";
import { Plan } from "../board/plan.js";
import { openCells, unmarked } from "../board/position.js";
import { drawLines } from "../elements/walk/explanation.js";
import { levelInWords } from "../site/levels.js";
import { LOOK } from "../site/look.js";
import { drawPlainBoard, drawPrinted } from "../site/print/puzzle.js";
import { say } from "./words.js";

/** @import { Step } from "../engine/types.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Entry } from "./entries.js" */

/**
 * @typedef {Entry & {number: number}} Numbered
 * @typedef {"puzzles" | "hints" | "answers"} Part
 * @typedef {{part: Part, room: number, note: string, entries: Numbered[]}} Sheet `room` is how many entries it can hold
 */

/** The most characters of a step's list that fit beside its board. Each item also counts as half a line. */
const [MOST_TOLD, HALF_LINE] = [1100, 35];

/**
 * The most of an entry's boards that a page can hold, and still be written on or read.
 * @param {Entry} entry
 * @returns {Record<Part, number>}
 */
export function roomFor({ puzzle: { geometry, definition } }) {
  if (geometry.columns > 16) return { puzzles: 1, hints: 1, answers: 2 };
  if (geometry.columns > 9) return { puzzles: 2, hints: 1, answers: 6 };
  const isDense = definition.constraints || definition.clues;
  return { puzzles: definition.rules ? 1 : isDense ? 4 : 6, hints: 3, answers: 12 };
}

/**
 * Neighbours share a page if they have the same rules and take the same room.
 * @param {Entry[]} entries
 * @param {Choices} choices
 * @returns {Sheet[]}
 */
export function paginate(entries, { per, hints, answers }) {
  const numbered = entries.map((entry, index) => ({ ...entry, number: index + 1 }));
  /** @type {Record<Part, Numbered[]>} */
  const parts = {
    puzzles: numbered,
    hints: hints ? numbered.filter(({ hardest }) => hardest) : [],
    answers: answers ? numbered : [],
  };
  /** @type {Sheet[]} */
  const sheets = [];
  for (const part of /** @type {Part[]} */ (Object.keys(parts))) {
    for (const entry of parts[part]) {
      const room = Math.min(roomFor(entry)[part], part === "puzzles" ? Number(per) : Infinity);
      const note = part === "puzzles" ? entry.puzzle.rules : say(`${part}.note`);
      const last = sheets.at(-1);
      const fits = last?.part === part && last.room === room && last.note === note;
      if (fits && last.entries.length < room) last.entries.push(entry);
      else sheets.push({ part, room, note, entries: [entry] });
    }
  }
  return sheets;
}

/** @type {Record<Part, (entry: Numbered, codes: boolean) => unknown>} */
const DRAW = {
  puzzles: ({ puzzle, number, rated }, codes) =>
    drawPrinted(codes ? puzzle : { ...puzzle, code: undefined }, {
      name: number,
      level: levelInWords(rated),
    }),
  hints: drawHint,
  answers: ({ puzzle, number, solution }) => html`<figure class="answer">
    <figcaption>${number}</figcaption>${drawPlainBoard(puzzle, unmarked(solution))}
  </figure>`,
};

/**
 * @param {Sheet} sheet
 * @param {boolean} codes
 */
export const drawEntries = ({ part, entries }, codes) =>
  entries.map((entry) => DRAW[part](entry, codes));

/**
 * @param {Sheet} sheet
 * @param {unknown} content its entries
 * @param {{title: string, codes: boolean, page: number}} margins
 */
export function drawSheet({ part, room, note, entries }, content, { title, codes, page }) {
  const hasNumbers = entries.some(({ rated }) => rated.rating !== undefined);
  const foot = [codes && say("scan"), hasNumbers && say("number")].filter(Boolean).join(" ");
  const heading = [title.trim(), part !== "puzzles" && say(part)].filter(Boolean).join(": ");
  return html`<div class="sheet ${part}" data-room=${room}>
    <div class="head">${heading ? html`<h3>${heading}</h3>` : nothing}<p>${note}</p></div>
    <div class="entries">${content}</div>
    <p class="foot"><span>${part === "puzzles" ? foot : nothing}</span><span>${page}</span></p>
  </div>`;
}

/** @type {(lines: Step["lines"]) => number} */
const lengthOf = (lines = []) =>
  lines.reduce((sum, line) => sum + HALF_LINE + line.text.length + lengthOf(line.lines), 0);

/** @param {Numbered} entry */
function drawHint({ puzzle: { geometry, definition }, number, rated, hardest }) {
  if (!hardest) return nothing;
  const { step, position } = hardest;
  // A beginner's puzzle is solved without pencil marks.
  const isBare = rated.grade?.id === "beginner" && !definition.constraints;
  const scene = {
    geometry,
    givens: definition.puzzle,
    position: isBare ? unmarked(position.filled) : position,
    marks: stepMarks(Plan.of(geometry), step),
  };
  const fits = step.text.length + lengthOf(step.lines) <= MOST_TOLD;
  return html`<div class="hint">
    <div class="board"><site-figure .content=${drawBoard(scene, LOOK)}></site-figure></div>
    <div class="words">
      <h4>${number}. ${step.name} <small>${say("hint.when", { count: openCells(position) })}</small></h4>
      <p>${step.text}</p>
      ${fits ? drawLines(step.lines) : html`<p><i>${say("hint.long")}</i></p>`}
      <site-figure .content=${drawLegend(scene, LOOK)}></site-figure>
    </div>
  </div>`;
}
