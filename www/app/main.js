// Solve: one <sudoku-stepper>, with the header, toolbar, footer and dialogs round it.

import { html, render } from "lit";
import { SudokuStepper } from "../elements/index.js";
import { keptSettings } from "../elements/play/settings.js";
import { nextTask } from "../engine/next-task.js";
import { engine } from "../site/engine.js";
import { createEntry } from "../site/entry.js";
import { showHeader } from "../site/header.js";
import { onceLoaded } from "../site/notices.js";
import { settle, settleSoon } from "../site/settling.js";
import { say } from "../site/words.js";
import { drawFooter, drawOffers } from "./offers.js";
import { Rating } from "./rating.js";
import { drawToolbar } from "./toolbar.js";
import { isRestricted, Views } from "./views.js";

/** @import { SudokuEngine } from "../engine/index.js" */
/** @import { PuzzleRecord } from "../engine/types.js" */

/**
 * What a dialog knows of the page, and can do to it.
 * @typedef {object} Page
 * @property {SudokuEngine} engine
 * @property {SudokuStepper} stepper
 * @property {Views} views
 * @property {Promise<PuzzleRecord>} rating
 * @property {(text: string) => Promise<void>} take opens a new puzzle
 * @property {(name: keyof typeof DIALOGS) => void} openDialog
 */

const DIALOGS = {
  about: () => import("./dialogs/about.js"),
  create: () => import("./dialogs/create.js"),
  daily: () => import("./dialogs/daily.js"),
  options: () => import("./dialogs/options.js"),
  share: () => import("./dialogs/share.js"),
};

// On a cold start, loading the modules is enough for one task. So the element is not in the HTML, where
// it would be drawn and laid out in that same task.
await nextTask();

const stepper = Object.assign(new SudokuStepper(), {
  lessons: "learn.html#",
  settings: keptSettings.get("play"),
});
const [toolbar, waiting, footer] = [".toolbar", ".waiting", "footer"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);
const views = new Views(stepper, draw);
const rating = new Rating(draw);
const entry = createEntry({
  accept: (link) => views.open(link),
  correct: (link) => views.correct(link),
  hint: (link) => views.openForHint(link),
  resume: (game) => views.resume(game),
});

function draw() {
  const { link, address } = views;
  if (link.definition.puzzle) {
    rating.of(link);
    if (!stepper.isConnected) waiting.replaceWith(stepper);
  }
  const { grade, rating: number } = rating.record ?? {};
  const about = html`<button class="quiet rating" title=${say("about")} @click=${() => openDialog("about")}>
    ${grade ? html`<b>${grade.name}</b> <span class="more">${number?.toFixed(1)}</span>` : say("about.short")}
  </button>`;
  showHeader("solve", about, { solve: address.current || "./", lab: `lab.html${link.key}` });
  const tools = drawToolbar({
    puzzle: link.definition.puzzle,
    playing: Boolean(link.play),
    restricted: isRestricted(link),
    play: (play) => (play ? views.play() : views.watch()),
    pick: (puzzle) => views.openExample(puzzle),
    open: openDialog,
  });
  render(tools, toolbar);
  render(drawOffers(views, edit, entry.open), stepper);
  render(drawFooter(views, !link.writing && !stepper.bookmark?.from, edit, openDialog), footer);
}

/** @param {keyof typeof DIALOGS | "enter" | "saved"} name */
function openDialog(name) {
  stepper.pause();
  if (name === "enter") return entry.open();
  if (name === "saved") return entry.open("saved");
  if (name === "about") settle();
  /** @type {Page} */
  const page = {
    engine,
    stepper,
    views,
    rating: rating.of(views.link),
    take: (text) => views.take(text),
    openDialog,
  };
  onceLoaded(DIALOGS[name](), (dialog) => dialog.open(page));
}

/** Opens the puzzle on show in the grid editor, with what the player wrote or brought. */
async function edit() {
  stepper.pause();
  const { link } = views;
  const { writing } = link.play ? await views.here() : link;
  // Automatic candidates follow from the clues, so they would be stale as soon as one changed.
  const isAuto = link.play && stepper.progress?.auto;
  entry.edit({ ...link, writing: writing && isAuto ? { ...writing, candidates: {} } : writing });
}

stepper.addEventListener("ready", () =>
  settleSoon(() => stepper.shadowRoot?.querySelector('[aria-busy="true"]')),
);
// Printing cannot wait for anything, so each puzzle is made ready for it.
stepper.addEventListener("ready", () =>
  import("./printout.js").then(({ prepare }) => prepare(views.link, rating)).catch(() => {}),
);
stepper.addEventListener("step", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.number > 0) setTimeout(settle, 1000);
});
stepper.addEventListener("change", () => settle());
stepper.addEventListener("settings", (event) => {
  keptSettings.set("play", /** @type {CustomEvent} */ (event).detail.settings);
});
new MutationObserver(() => views.followStepper()).observe(stepper, { attributeFilter: ["marks"] });
// Unlike `hashchange`, this comes at once, before a pending write can undo the navigation.
addEventListener("popstate", () => views.followAddress());
addEventListener("pagehide", () => views.saveTime());
document.addEventListener("visibilitychange", () =>
  document.hidden ? views.saveTime() : views.catchUp(),
);

// The element takes keys only while it has the focus. Here it is the whole page, so it gets the focus
// back from a button that a pointer has pressed, and the keys that nothing else has a use for.
const BUTTONS = ":is(header, .toolbar, footer) button";
document.addEventListener("click", (event) => {
  const isButton = /** @type {Element} */ (event.target).closest(BUTTONS);
  if (isButton && event.detail > 0) stepper.focus({ preventScroll: true });
});
document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const spare = target.matches(BUTTONS) && ![" ", "Enter"].includes(event.key);
  if (target !== document.body && !spare) return;
  if (!stepper.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
});

views.followAddress();
draw();
