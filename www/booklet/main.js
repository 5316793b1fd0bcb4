// The Booklet page: a form, and the pages that it asks for. The browser prints them, or saves them as a PDF.

import { render } from "lit";
import { EngineError } from "../engine/index.js";
import { nextTask } from "../engine/next-task.js";
import { LEVELS } from "../engine/orders.js";
import { Latest } from "../engine/signals.js";
import { ask } from "../site/ask.js";
import { messageOf } from "../site/dialogs/dialog.js";
import { createEntry } from "../site/entry.js";
import { showHeader } from "../site/header.js";
import { handedOver, handOver } from "../site/print/collection.js";
import { settleSoon } from "../site/settling.js";
import { Shelf } from "../storage/shelf.js";
import { addressOf, choicesIn, MENUS, MOST_PUZZLES, newSeed } from "./choices.js";
import { broughtEntries, newEntries } from "./entries.js";
import { drawForm } from "./form.js";
import { showSheets } from "./preview.js";
import { paginate, roomFor } from "./sheets.js";
import { say } from "./words.js";

/** @import { Style } from "../engine/orders.js" */
/** @import { Found } from "../engine/types.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Entry } from "./entries.js" */

/** The choices that change which puzzles there are. The others only change the pages. */
const ORDER = ["own", "seed", "count", "levels", "style", "layout", "symmetry"];
/** A note names no more puzzles than this. */
const MOST_NAMED = 10;
const ANYTHING = { styles: /** @type {string[]} */ (MENUS.style), levels: LEVELS };

const form = /** @type {HTMLElement} */ (document.getElementById("choices"));
/** @type {Shelf<Pick<Choices, "count" | "levels">>} those of each source. A collection's would make hundreds of new puzzles */
const sources = new Shelf(
  "source",
  ({ count, levels }) => count > 0 && Array.isArray(levels),
  "sessionStorage",
);
const making = new Latest();
const entry = createEntry({ accept: ({ definition }) => collect([definition]), collect });

let choices = choicesIn(location.hash);
let collection = handedOver();
let offer = ANYTHING;
/** @type {Entry[]} */
let entries = [];
/** @type {number[]} the collection's puzzles that lack a single solution */
let skipped = [];
let isMaking = false;
/** @type {Pick<Choices, "style" | "levels">} as they were chosen, whatever the layout has made of them */
let wished = choices;
let fault = "";

/** @param {Partial<Choices>} changes */
function choose(changes) {
  const before = choices;
  const isChanged = (/** @type {string} */ name) =>
    `${Reflect.get(before, name)}` !== `${Reflect.get(choices, name)}`;
  if (changes.own !== undefined) useSource(changes.own);
  choices = { ...choices, ...changes };
  wished = { ...wished, ...changes };
  if (ORDER.some(isChanged)) make();
  else show();
}

/** @param {boolean} own */
function useSource(own) {
  if (own === choices.own) return;
  const { count, levels } = {
    ...choicesIn(`#own=${Number(own)}`),
    ...sources.get(own ? "own" : "new"),
  };
  sources.set(own ? "new" : "own", { count: choices.count, levels: wished.levels });
  choices = { ...choices, own, count, levels };
  wished = { ...wished, levels };
}

/** Back brings the earlier puzzles again, which may have been printed. */
function renew() {
  history.pushState(null, "", location.hash);
  choose({ seed: newSeed() });
}

/** @param {Found[]} found */
function collect(found) {
  if (!handOver(found)) return;
  collection = handedOver();
  useSource(true);
  choices = { ...choices, count: Math.min(found.length, MOST_PUZZLES), levels: LEVELS };
  wished = { ...wished, levels: LEVELS };
  make();
}

/**
 * Brings the choices within what their layout can have.
 * @param {AbortSignal} signal
 */
async function followLayout(signal) {
  const [{ layout }, { style }] = [choices, wished];
  offer = await ask("offer", { layout, style: /** @type {Style} */ (style), signal });
  const levels = wished.levels.filter((level) => offer.levels.includes(level));
  const areAllGone = levels.length === 0 && wished.levels.length > 0;
  choices = {
    ...choices,
    style: offer.styles.includes(style) ? style : "plain",
    levels: areAllGone ? offer.levels.slice(-1) : levels,
  };
}

async function make() {
  const signal = making.start();
  [entries, skipped, fault, isMaking] = [[], [], "", true];
  draw();
  try {
    if (choices.own) offer = ANYTHING;
    else await followLayout(signal);
    const source = choices.own
      ? broughtEntries(collection?.puzzles ?? [], choices, signal)
      : newEntries(choices, signal);
    for await (const next of source) {
      signal.throwIfAborted();
      if ("skipped" in next) skipped.push(next.skipped);
      else entries.push(next);
      draw();
    }
  } catch (error) {
    const isLimit = error instanceof EngineError && error.kind === "limit";
    if (!signal.aborted) fault = isLimit ? say("not-found") : messageOf(error);
  }
  if (!signal.aborted) stop();
}

function stop() {
  making.cancel();
  isMaking = false;
  show();
}

/** What a reader of the pages might otherwise miss, or wonder at. */
function notes() {
  const room = Math.min(...entries.map((entry) => roomFor(entry).puzzles));
  const { puzzles = [], count = 0 } = (choices.own && collection) || {};
  const numbers = `${skipped.slice(0, MOST_NAMED).join(", ")}${skipped.length > MOST_NAMED ? "…" : ""}`;
  const uncoded = entries.filter(({ puzzle }) => !puzzle.code).length;
  return [
    choices.levels.length === 0 && say("no-levels"),
    offer.levels.length < LEVELS.length && say("few-levels"),
    choices.own && say(collection ? "own" : "own.none", { count }),
    count > puzzles.length && say("own.cut", { count: puzzles.length }),
    skipped.length > 0 && say("own.skipped", { count: skipped.length, numbers }),
    room < Number(choices.per) && say("room", { count: room }),
    choices.codes && uncoded > 0 && say("no-code", { count: uncoded }),
  ].filter((note) => typeof note === "string");
}

function draw() {
  const made = entries.length;
  const wanted = Math.min(choices.count, choices.own ? (collection?.count ?? 0) : Infinity);
  const pages = say("pages", { count: paginate(entries, choices).length });
  const status = isMaking
    ? say("making", { made, count: wanted })
    : say("made", { count: made, pages });
  const content = drawForm({
    ...{ choices, offer, status, notes: notes(), fault, choose, stop },
    share: isMaking ? made / Math.max(wanted, 1) : undefined,
    canPrint: made > 0,
    renew,
    bring: () => (collection && !choices.own ? choose({ own: true }) : entry.open()),
  });
  const focused = document.activeElement;
  render(content, form);
  // The buttons change while the booklet is made, and must not take the focus with them.
  if (focused && !focused.isConnected) {
    /** @type {HTMLElement | null} */ (form.querySelector(".outcome button"))?.focus();
  }
  document.body.classList.toggle("making", isMaking);
  const address = addressOf(choices);
  if (address !== location.hash) history.replaceState(null, "", address);
  // The browser names the PDF after the page.
  document.title = choices.title.trim() || say("booklet");
}

function show() {
  draw();
  if (!isMaking) showSheets(paginate(entries, choices), choices);
}

showHeader(undefined);
await nextTask();
form.after(
  Object.assign(document.createElement("p"), { id: "unready", textContent: say("unready") }),
);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", () => {
  wished = choices = choicesIn(location.hash);
  make();
});
make();
settleSoon(() => isMaking);
