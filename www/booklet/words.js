import { say as sayShared } from "../site/dialogs/order-words.js";
import { speaker } from "../words/say.js";

/** @type {Record<string, string>} */
const WORDS = {
  booklet: "A booklet to print",
  source: "Where the puzzles come from",
  "source.new": "New puzzles",
  "source.own": "My collection",
  title: "Title",
  count: "Puzzles (to {most})",
  "count.own": "At most (to {most})",
  levels: "Levels",
  symmetry: "Symmetry",
  "symmetry.rotational": "Half turn",
  "symmetry.none": "None",
  "symmetry.quarter": "Quarter turn",
  "symmetry.mirror": "Mirror",
  "symmetry.diagonal": "Diagonal",
  "symmetry.full": "Every way",
  per: "Puzzles a page",
  paper: "Paper",
  "paper.a4": "A4",
  "paper.letter": "Letter",
  extras: "With the puzzles",
  codes: "QR codes",
  renew: "Other puzzles",
  print: "Print or save as PDF",
  stop: "Stop",

  making: "Making the booklet: {made} of {count}",
  made: "{count} puzzles on {pages}",
  "made.one": "1 puzzle on {pages}",
  pages: "{count} pages",
  "pages.one": "1 page",
  "not-found":
    "The next puzzle did not turn up in time. Try other puzzles, easier levels or no symmetry.",
  "few-levels": "The levels in grey are not made in this layout.",
  "no-levels": "Choose at least one level.",
  own: "Your collection has {count} puzzles. Press My collection again to change it.",
  "own.one": "Your collection has 1 puzzle. Press My collection again to change it.",
  "own.none": "This browser has no collection yet. Press My collection to bring one.",
  "own.cut": "Only its first {count} are looked at.",
  "own.skipped":
    "{count} of them are left out, as they cannot be read or lack a single solution. Their places in your list: {numbers}. Paste one into Solve to see why.",
  "own.skipped.one":
    "The one in place {numbers} of your list is left out, as it cannot be read or lacks a single solution. Paste it into Solve to see why.",
  room: "Puzzles of this kind need room, so a page has at most {count} of them.",
  "room.one": "Puzzles of this kind need room, so each has a page to itself.",
  "no-code": "{count} puzzles are too long for a QR code, and have none.",
  "no-code.one": "One puzzle is too long for a QR code, and has none.",

  hints: "Hints",
  "hints.note":
    "Each hint is the hardest moment of its puzzle. Rows and columns are numbered: r2c3 is in row 2, column 3. Small digits are those that a cell can still hold.",
  "hint.when": "with {count} cells to go",
  "hint.long": "The whole argument is too long for paper. The site has it, with every step.",
  answers: "Answers",
  "answers.note": "",
  number: "The number after a level is Sudoku Explainer's rating.",
  unready: "The booklet is still being made. Print it when it is ready.",
  scan: "Stuck? Scan a puzzle's code to play it on your phone, with hints.",
};

const sayOwn = speaker(WORDS);

/**
 * The Booklet page's wording, on top of that for ordering puzzles.
 * @type {import("../words/say.js").Say}
 */
export const say = (id, args) => (Object.hasOwn(WORDS, id) ? sayOwn : sayShared)(id, args);
