// The dialog in which a puzzle is pasted, typed or opened. What cannot be read stays there, with the reason.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { drawBoard } from "../../board/board.js";
import { faultMarks } from "../../board/marks.js";
import { Plan } from "../../board/plan.js";
import { unmarked } from "../../board/position.js";
import { isPicture } from "../../engine/picture/files.js";
import { Latest } from "../../engine/signals.js";
import { engine } from "../engine.js";
import "../figure.js";
import { Shelf } from "../../storage/shelf.js";
import { linkTo } from "../link.js";
import { LOOK } from "../look.js";
import { openCollection } from "./collection.js";
import { drawLayoutMenu, LAYOUTS, messageOf, openDialog } from "./dialog.js";
import { isDraft } from "./draft.js";
import { GridEditor } from "./editor.js";
import { drawPictureTab, openPicture } from "./picture/dialog.js";
import { SavedList } from "./saved.js";
import { say } from "./words.js";

/** @import { Definition, Found, Geometry, Input, PageLink } from "../../engine/types.js" */
/** @import { Receiver } from "../entry.js" */
/** @import { Dialog } from "./dialog.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Form
 * @property {string} tab
 * @property {string} text
 * @property {string} layout
 * @property {string} regions
 * @property {Definition} [edited] the puzzle that the grid was filled from, until its layout is changed
 */

/** More of a file than this is not put in the text box to be mended. */
const MOST_SHOWN = 100_000;

/** @type {Shelf<{form: Form, draft: Draft, cell?: string}>} what has been typed outlasts the dialog, and a reload */
const kept = new Shelf(
  "draft",
  ({ form: { tab, text, layout, regions }, draft }) =>
    [tab, text, layout, regions].every((field) => typeof field === "string") && isDraft(draft),
  "sessionStorage",
);
const before = kept.get("enter");
/** @type {Form} */
const form = before?.form ?? { tab: "text", text: "", layout: "9x9", regions: "" };
const editor = new GridEditor(before?.draft ?? {}, draw, () => submitGrid());
/** The cell that was chosen before a reload, until the grid is laid out. */
let resumeAt = before?.cell;
const saved = new SavedList(draw);
const reading = new Latest();
/** @type {Found[]} the last collection opened */
let collection = [];
/** @type {Dialog | undefined} */
let dialog;
/** @type {Receiver} */
let receiver;
let fault = "";
/** @type {{geometry: Geometry, cells: string[]} | undefined} where on the board that fault is */
let faultPlace;
/** Whether the grid holds the puzzle on show, to be corrected. */
let isCorrecting = false;
/** @type {string | undefined} the position whose correction was closed unfinished, and is still in the grid */
let unfinished;

const isOpen = () => Boolean(dialog && !dialog.signal.aborted);
const field = () => dialog?.element.querySelector("textarea");
const shape = () => ({
  layout: form.layout === "mixed" ? "9x9" : form.layout,
  regions: form.layout === "jigsaw" ? form.regions.replace(/\s/g, "") || undefined : undefined,
});

/**
 * @param {Receiver} to
 * @param {string} [title]
 */
function show(to, title = say("enter")) {
  receiver = to;
  if (isOpen()) return;
  dialog = openDialog(title);
  dialog.signal.addEventListener("abort", () => {
    reading.cancel();
    isCorrecting = false;
  });
}

/**
 * @param {Receiver} to
 * @param {string} tab by default, the last in which a puzzle was entered
 */
export async function open(to, tab) {
  unfinished = undefined;
  show(to, tab === "saved" ? say("enter.saved") : undefined);
  // An empty text box would make a half-typed grid seem lost.
  const isHalfTyped = form.tab === "grid" && !form.edited && Object.keys(editor.draft).length > 0;
  const asked = tab === "text" && isHalfTyped ? "grid" : tab;
  await change({ tab: asked || (form.tab === "saved" ? "text" : form.tab) });
  field()?.select();
}

/**
 * Opens a puzzle in the grid editor.
 * @param {PageLink} link
 * @param {Receiver} to
 */
export async function edit(link, to) {
  show(to, say("edit"));
  isCorrecting = true;
  const { layout = "9x9", regions = "" } = link.definition;
  const position = JSON.stringify([link.definition, link.writing]);
  const isResumed = position === unfinished;
  unfinished = position;
  if (!isResumed) await editor.load(link).catch((error) => refuse({ message: messageOf(error) }));
  await change({ tab: "grid", layout, regions, edited: link.definition });
}

/**
 * Opens a text, a file or a picture that was pasted, dropped or chosen.
 * @param {string | File} source
 * @param {Receiver} to
 */
export async function offer(source, to) {
  // A file that cannot be read fails again below, where the reason is shown.
  if (typeof source !== "string" && (await isPicture(source).catch(() => false))) {
    // The dialog next opens at the way back to this picture.
    form.tab = "picture";
    keep();
    return openPicture(source, to);
  }
  receiver = to;
  isCorrecting = false;
  // A layout chosen for an earlier puzzle says nothing of this one.
  if (!isOpen()) Object.assign(form, { layout: "9x9", edited: undefined });
  form.tab = "text";
  await attempt(async (signal) => {
    const input = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
    form.text = typeof input === "string" ? input : decode(input.subarray(0, MOST_SHOWN));
    await read(input, signal);
  });
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {(signal: AbortSignal) => Promise<void>} action */
async function attempt(action) {
  const signal = reading.start();
  try {
    await action(signal);
  } catch (error) {
    if (!signal.aborted) refuse({ message: messageOf(error) });
  }
}

/**
 * @param {Input} input
 * @param {AbortSignal} signal
 * @param {boolean} forHint
 */
async function read(input, signal, forHint = false) {
  const found = await engine.read(input, { ...shape(), signal });
  const [first] = found;
  if (first.puzzle === undefined && found.every(({ puzzle }) => !puzzle)) {
    return refuse(first.error, first.geometry);
  }
  if (found.length === 1) {
    return accept((await ownLinkIn(form.text, found[0])) ?? found[0], signal, forHint);
  }
  if (receiver.collect) {
    dialog?.close();
    return void receiver.collect(found);
  }
  collection = found;
  openCollection(collection, (chosen) => choose(chosen, forHint));
}

/**
 * One of our own links says more than its position: the step on show, and the options.
 * @param {string} text
 * @param {Found} found the puzzle that the text holds
 */
async function ownLinkIn(text, found) {
  const [fragment] = text.match(/#\S*[^\s.,;:!?)>"']/) ?? [];
  const link = fragment && (await engine.readLink(fragment).catch(() => null));
  const isPlain = form.layout === "9x9";
  return link && isPlain && link.definition.puzzle === found.puzzle ? link : undefined;
}

/** @param {Found} found */
const choose = (found, forHint = false) => attempt((signal) => accept(found, signal, forHint));

function submitGrid(forHint = false) {
  const { input } = editor;
  if (input) attempt((signal) => accept(input, signal, forHint));
}

/**
 * @param {PageLink | Found | Definition} chosen
 * @param {AbortSignal} signal
 * @param {boolean} forHint whether a hint on it is wanted at once
 */
async function accept(chosen, signal, forHint) {
  const link = "key" in chosen ? chosen : await linkTo(/** @type {Input} */ (chosen), signal);
  // No address holds what a reader did not understand, but the page still names it.
  if ("unread" in chosen) link.definition.unread = chosen.unread;
  const receive =
    (forHint && receiver.hint) || (isCorrecting && receiver.correct) || receiver.accept;
  unfinished = undefined;
  dialog?.close();
  receive(link);
}

/**
 * Says why, and selects the place. A fault that is at no one character of the text is shown on a board.
 * @param {{message: string, line?: number, column?: number, cells?: string[]}} error
 * @param {Geometry} [geometry] of the error's cells
 */
function refuse({ message, line, column, cells }, geometry) {
  show(receiver);
  fault = message;
  faultPlace = geometry && cells && !column ? { geometry, cells } : undefined;
  draw();
  field()?.focus();
  const lines = field()?.value.split("\n") ?? [];
  if (!line || line > lines.length) return;
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const [from, to] = column ? [column - 1, column] : [0, lines[line - 1].length];
  field()?.setSelectionRange(start + from, start + to);
}

/** The definition that the grid is laid out for. */
function gridDefinition() {
  const { layout, regions } = shape();
  const cells = regions?.length ?? LAYOUTS[/** @type {keyof typeof LAYOUTS} */ (layout)] ?? 81;
  return form.edited ?? { puzzle: ".".repeat(cells), layout, regions };
}

/** @param {Partial<Form>} changes */
async function change(changes) {
  Object.assign(form, changes);
  [fault, faultPlace] = ["", undefined];
  draw();
  const { element, signal } = /** @type {Dialog} */ (dialog);
  try {
    if (form.tab === "saved") await saved.load(signal);
    if (form.tab === "grid") {
      await editor.lay(gridDefinition());
      if (resumeAt) editor.goTo(resumeAt);
      resumeAt = undefined;
    }
  } catch (error) {
    if (!signal.aborted) fault = messageOf(error);
  }
  draw();
  if (!changes.tab) return;
  field()?.focus();
  await editor.focusIn(element);
}

function keep() {
  kept.set("enter", {
    form: { ...form, text: form.text.slice(0, MOST_SHOWN) },
    draft: editor.draft,
    cell: resumeAt ?? editor.cell,
  });
}

function draw() {
  keep();
  const tabs = ["text", "grid", "picture", ...(receiver.resume ? ["saved"] : [])];
  const choice = html`<div class="switch" role="group" aria-label=${say("enter.how")}>
    ${tabs.map((tab) => html`<button aria-pressed=${tab === form.tab} @click=${() => change({ tab })}>${say(`enter.${tab}`)}</button>`)}
  </div>`;
  const drawTab =
    { saved: drawSaved, picture: () => drawPictureTab(receiver) }[form.tab] ?? drawForm;
  dialog?.show(html`${isCorrecting ? nothing : choice}${drawTab()}`);
}

function drawSaved() {
  const list = saved.draw((listed) => {
    dialog?.close();
    receiver.resume?.(listed);
  });
  return html`${list}<p role="alert">${fault}</p>`;
}

function drawFaultPlace() {
  if (!faultPlace) return nothing;
  const { geometry, cells } = faultPlace;
  const givens = ".".repeat(geometry.cells.length);
  const marks = faultMarks(Plan.of(geometry), cells);
  const board = drawBoard({ geometry, givens, position: unmarked(givens), marks }, LOOK);
  return html`<site-figure class="fault-place" .content=${board}></site-figure>`;
}

function drawForm() {
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const forHint = event.submitter?.getAttribute("name") === "hint";
    if (form.tab === "grid") submitGrid(forHint);
    else attempt((signal) => read(form.text, signal, forHint));
  }
  /** @typedef {{target: HTMLInputElement}} Typed */
  const onText = (/** @type {Typed} */ { target }) => {
    form.text = target.value;
    keep();
  };
  const onRegions = (/** @type {Typed} */ { target }) =>
    change({ regions: target.value, edited: undefined });
  const onFile = (/** @type {Typed} */ { target }) => {
    if (target.files?.[0]) offer(target.files[0], receiver);
    target.value = "";
  };
  const text = html`<label for="puzzle-text" class="aside">${say("enter.label")}</label>
    <textarea id="puzzle-text" rows=${faultPlace ? 4 : 9} spellcheck="false" autocapitalize="off" autocomplete="off" wrap="soft"
      aria-describedby="puzzle-fault" .value=${live(form.text)} @input=${onText}></textarea>`;
  const regions = html`<label class="field"><span>${say("enter.regions")}</span>
    <input spellcheck="false" autocomplete="off" placeholder="AAABBBCCC…" .value=${form.regions} @change=${onRegions} /></label>`;
  const file = html`<label class="file">${say("enter.file")}<input type="file" @change=${onFile} /></label>`;
  const list = html`<button type="button" @click=${() => openCollection(collection, (found) => choose(found))}>${say("enter.collection")}</button>`;
  return html`<form @submit=${onSubmit}>
    ${form.tab === "grid" ? editor.draw() : text}
    ${drawLayoutMenu(form.layout, (layout) => change({ layout, edited: undefined }))}
    ${form.layout === "jigsaw" ? regions : nothing}
    <p id="puzzle-fault" role="alert">${fault}</p>
    ${drawFaultPlace()}
    <div class="buttons foot">
      ${isCorrecting ? nothing : [file, collection.length > 0 ? list : nothing]}
      <button class="primary">${say("enter.open")}</button>
      ${receiver.hint && !isCorrecting ? html`<button name="hint">${say("enter.hint")}</button>` : nothing}
    </div>
  </form>`;
}
