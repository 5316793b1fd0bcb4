// The page: one <sudoku-stepper>, ways to give it a puzzle, and an address that follows it.

import { render } from "lit";
import "../elements/index.js";
import { createEntry } from "./entry.js";
import { EXAMPLES } from "./examples.js";
import { drawHeader } from "./header.js";
import { readLink, writeLink } from "./link.js";
import { restoreTheme, switchTheme } from "./theme.js";
import { say } from "./words.js";

/** @import { SudokuStepper } from "../elements/index.js" */
/** @import { PuzzleRecord } from "../engine/types.js" */
/** @import { Link } from "./link.js" */

const stepper = /** @type {SudokuStepper} */ (document.querySelector("sudoku-stepper"));
const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const entry = createEntry((puzzle) => visit({ puzzle }));

/** @type {PuzzleRecord | undefined} the record of the puzzle on show, once it has been read */
let record;
/** @type {string | undefined} */
let notice;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let noticeTimer;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressTimer;

function draw() {
  const content = drawHeader({
    puzzle: record?.puzzle,
    notice,
    pick: (puzzle) => visit({ puzzle }),
    enter: () => entry.open(),
    copy: copyLink,
    switchTheme,
  });
  render(content, header);
}

/** @param {string} [text] */
function announce(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => announce(), 1500 + 60 * text.length);
  draw();
}

/** @param {Link} link */
function show({ puzzle, layout, regions, marks = stepper.marks, bookmark }) {
  record = undefined;
  Object.assign(stepper, { puzzle, layout, regions, marks, bookmark });
}

/**
 * Shows another puzzle, in a way that the browser's Back button undoes.
 * @param {Link} link
 */
function visit(link) {
  writeAddress();
  history.pushState(null, "", writeLink(link));
  show(link);
  stepper.focus({ preventScroll: true });
}

function followAddress() {
  const link = readLink(location.hash);
  show(link ?? { puzzle: EXAMPLES.easy });
  announce(link?.flaw && say(`link.${link.flaw}`));
}

function writeAddress() {
  const { bookmark, marks } = stepper;
  if (!record || !bookmark) return;
  const plain = bookmark.step === 0 && !record.start;
  const link = {
    puzzle: record.puzzle,
    layout: /^\d/.test(record.layout ?? "") ? undefined : record.layout,
    regions: record.regions,
    marks,
    bookmark: plain ? undefined : bookmark,
  };
  history.replaceState(null, "", writeLink(link));
}

/** Browsers refuse a flood of changes to the address, and a held key makes one. */
function writeAddressSoon() {
  if (addressTimer) return;
  writeAddress();
  addressTimer = setTimeout(() => {
    addressTimer = undefined;
    writeAddress();
  }, 350);
}

async function copyLink() {
  writeAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    announce(say("copy.done"));
  } catch {
    announce(say("copy.failed"));
  }
}

stepper.addEventListener("ready", (event) => {
  record = /** @type {CustomEvent} */ (event).detail.record;
  draw();
});
stepper.addEventListener("step", writeAddressSoon);
new MutationObserver(writeAddressSoon).observe(stepper, { attributeFilter: ["marks"] });
// Unlike `hashchange`, this comes at once, before a pending write can undo the navigation.
addEventListener("popstate", followAddress);

document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text?.trim() && !document.querySelector("dialog[open]")) entry.offer(text);
});

// The element takes keys only while it has the focus. Here it is the whole page, so it also gets
// those that nothing else has a use for.
document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const spare = target.matches("header button") && event.key.startsWith("Arrow");
  if ((target === document.body || spare) && stepper.press(event)) event.preventDefault();
});

restoreTheme();
followAddress();
