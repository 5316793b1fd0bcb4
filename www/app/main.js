// Solve: one <sudoku-stepper>, ways to give it a puzzle, and an address that follows it.

import { html, nothing, render } from "lit";
import { SudokuStepper } from "../elements/index.js";
import { createEngine } from "../engine/index.js";
import { nextTask } from "../engine/next-task.js";
import { createEntry } from "../site/entry.js";
import { EXAMPLES } from "../site/examples.js";
import { adoptGame, isUnfinished, loadGame, savedGames, saveGame } from "../site/games.js";
import { showHeader } from "../site/header.js";
import {
  inputOf,
  linkTo,
  propertiesOf,
  readLink,
  startOf,
  workAt,
  writeLink,
} from "../site/link.js";
import { announce, onceLoaded } from "../site/notices.js";
import { settle, settled, settleSoon } from "../site/settling.js";
import { complain } from "../site/storage.js";
import { say } from "../site/words.js";
import { drawToolbar } from "./toolbar.js";

/** @import { SudokuEngine } from "../engine/index.js" */
/** @import { PuzzleRecord } from "../engine/types.js" */
/** @import { Link } from "../site/link.js" */

/**
 * What a dialog knows of the page, and can do to it.
 * @typedef {object} Page
 * @property {SudokuEngine} engine
 * @property {SudokuStepper} stepper
 * @property {Link} link what is on show
 * @property {Promise<PuzzleRecord>} rating
 * @property {(link: Link) => void} visit
 * @property {(address: string) => void} take opens a new puzzle
 * @property {() => Promise<Link>} here a link to the step on show, or to the player's position
 */

// On a cold start, loading the modules is enough for one task. So the element is not in the HTML, where
// it would be drawn and laid out in that same task.
await nextTask();

const stepper = Object.assign(new SudokuStepper(), { lessons: "learn.html#" });
const toolbar = /** @type {HTMLElement} */ (document.querySelector(".toolbar"));
const footer = /** @type {HTMLElement} */ (document.querySelector("footer"));
const engine = await createEngine();
const entry = createEntry(take, (game) => {
  adoptGame(game);
  visit({ .../** @type {Link} */ (readLink(game.link)), play: true });
});

const DIALOGS = {
  about: () => import("./dialogs/about.js"),
  create: () => import("./dialogs/create.js"),
  options: () => import("./dialogs/options.js"),
  share: () => import("./dialogs/share.js"),
};

/** @type {Link} */
let link = { puzzle: EXAMPLES.easy };
/** @type {PuzzleRecord | undefined} the record of the puzzle on show, once it has been read */
let record;
/** @type {{of: string, stop: AbortController, result: Promise<PuzzleRecord>, record?: PuzzleRecord} | undefined} */
let rating;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressTimer;

/** @param {Error} error */
const report = (error) => announce(error.message);

function draw() {
  const { level, rating: number } = rating?.record ?? {};
  const about = html`<button class="quiet rating" title=${say("about")} @click=${() => openDialog("about")}>
    ${level ? html`<span class="more">${level.name}</span> <b>${number?.toFixed(1)}</b>` : say("about.short")}
  </button>`;
  const subject = startOf({ ...link, work: undefined });
  showHeader("solve", about, { solve: location.hash || "./", lab: `lab.html${subject}` });
  const content = drawToolbar({
    puzzle: link.puzzle,
    playing: Boolean(link.play),
    restricted: Boolean(link.techniques || link.trim || link.uniqueness === false),
    play: (play) => play === Boolean(link.play) || visit({ ...link, play, bookmark: undefined }),
    pick: (puzzle) => take(writeLink({ puzzle })),
    open: (name) => (name === "enter" ? entry.open() : openDialog(name)),
  });
  render(content, toolbar);
  const cross = html`<button class="quiet" @click=${() => crossOver().catch(report)}>${say(link.play ? "cross.watch" : "cross.play")}</button>`;
  render(
    html`${record?.outcome === "solved" ? cross : nothing}<p class="aside">${link.title ?? say("tagline")}</p>`,
    footer,
  );
}

/** @param {keyof typeof DIALOGS} name */
function openDialog(name) {
  if (name === "about") settle();
  /** @type {Page} */
  const page = { engine, stepper, link, rating: rate(), visit, take, here };
  onceLoaded(DIALOGS[name](), (dialog) => dialog.open(page));
}

/** Rating needs more of the engine, so it waits until the first screen has settled. */
function rate() {
  const of = startOf({ ...link, work: undefined });
  if (rating?.of === of) return rating.result;
  rating?.stop.abort();
  const stop = new AbortController();
  const { layout, regions } = link;
  const input = inputOf({ ...link, work: undefined });
  const result = settled.then(() => engine.rate(input, { layout, regions, signal: stop.signal }));
  /** @type {typeof rating} */
  const mine = { of, stop, result };
  rating = mine;
  result.then(
    (record) => Object.assign(mine, { record }) && draw(),
    () => {},
  );
  return result;
}

/** @param {Link} next */
function show(next) {
  link = next;
  record = undefined;
  Object.assign(stepper, propertiesOf(link), {
    marks: link.marks ?? stepper.marks,
    progress: link.play ? loadGame(startOf(link))?.progress : undefined,
  });
  rate();
  // In a task of its own: on a cold start, this and the element's first render make a long one.
  setTimeout(draw);
}

/**
 * Shows something else, in a way that the browser's Back button undoes.
 * @param {Link} next
 */
function visit(next) {
  writeAddress();
  history.pushState(null, "", writeLink(next));
  show({ ...next, marks: stepper.marks });
  stepper.updateComplete.then(() => stepper.focus({ preventScroll: true }));
}

/**
 * Opens a new puzzle in the mode and with the options in use. A puzzle that someone is in the middle
 * of opens to be played.
 * @param {string} address
 */
function take(address) {
  const { techniques, uniqueness, trim, play } = link;
  const next = /** @type {Link} */ (readLink(address));
  visit({ ...next, techniques, uniqueness, trim, play: play || Boolean(next.work) });
}

/** @returns {Promise<Link>} */
async function here() {
  const [shown, { progress }] = [link, stepper];
  if (!shown.play || !progress) return currentLink();
  const { layout, regions } = shown;
  const address = await engine.write({ ...progress, layout, regions }, { to: "link" });
  return { ...shown, work: readLink(address)?.work };
}

/** Goes over to the other mode, from the position on show. */
async function crossOver() {
  const from = link;
  const { work, bookmark } = await here();
  if (link !== from) return;
  const position = bookmark?.position;
  visit({
    ...from,
    work: position ? workAt(position) : work,
    play: !from.play,
    bookmark: undefined,
  });
  scrollTo(0, 0);
}

/** With no address, the page goes back to the game that was left unfinished, if there is one. */
function followAddress() {
  const asked = readLink(location.hash);
  const [latest] = asked ? [] : savedGames();
  const resumed = latest && isUnfinished(latest) && readLink(latest.link);
  show(asked ?? (resumed ? { ...resumed, play: true } : { puzzle: EXAMPLES.easy }));
  if (asked?.flaw) announce(say(`link.${asked.flaw}`));
}

/** @returns {Link} */
function currentLink() {
  const { bookmark, marks } = stepper;
  return { ...link, marks, bookmark: link.play || !bookmark?.step ? undefined : bookmark };
}

function writeAddress() {
  if (record) history.replaceState(null, "", writeLink(currentLink()));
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

/** @type {(type: string, listener: (detail: any) => void) => void} */
const on = (type, listener) =>
  stepper.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));

/**
 * The address may have held the puzzle in any format. From here on it holds the line.
 * @param {PuzzleRecord} read
 */
async function normalise(read) {
  const asked = link;
  const plain = linkTo(read);
  if (read.start && !asked.work && !asked.clues && asked.puzzle !== read.puzzle) {
    const { layout, regions } = read;
    const { work, clues } =
      readLink(await engine.write(asked.puzzle, { layout, regions, to: "link" })) ?? {};
    Object.assign(plain, { work, clues });
  }
  if (link !== asked) return;
  link = { ...asked, ...plain };
  const saved = link.play ? loadGame(startOf(link)) : undefined;
  if (saved && startOf(link) !== startOf(asked)) stepper.progress = saved.progress;
  else if (saved && saved.progress.entered !== stepper.progress?.entered) complain("damaged");
  if (link.play) writeAddress();
  draw();
}

on("ready", (detail) => {
  record = detail.record;
  normalise(detail.record).catch(report);
  settleSoon(() => stepper.shadowRoot?.querySelector('[aria-busy="true"]'));
});
on("step", ({ number }) => {
  if (number > 0) setTimeout(settle, 1000);
  writeAddressSoon();
});
on("change", ({ progress }) => {
  settle();
  saveGame(startOf(link), progress);
});
new MutationObserver(writeAddressSoon).observe(stepper, { attributeFilter: ["marks"] });
// Unlike `hashchange`, this comes at once, before a pending write can undo the navigation.
addEventListener("popstate", followAddress);

// The element takes keys only while it has the focus. Here it is the whole page, so it also gets
// those that nothing else has a use for.
document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const spare =
    target.matches(":is(header, .toolbar) button") && ![" ", "Enter"].includes(event.key);
  if (target !== document.body && !spare) return;
  if (!stepper.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
});

followAddress();
toolbar.after(stepper);
