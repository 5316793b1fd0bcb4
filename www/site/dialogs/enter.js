// The dialog in which a puzzle is pasted, typed or opened. What cannot be read stays there, with the reason.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { createEngine } from "../../engine/index.js";
import { Latest } from "../../engine/signals.js";
import { deleteGame, savedGames } from "../games.js";
import { openCollection } from "./collection.js";
import { drawLayoutMenu, LAYOUTS, messageOf, openDialog } from "./dialog.js";
import { Typist } from "./typist.js";
import { say } from "./words.js";

/** @import { Found, Input } from "../../engine/types.js" */
/** @import { SavedGame } from "../games.js" */
/** @import { Dialog } from "./dialog.js" */

/** @typedef {{accept(link: string): void, resume?(game: SavedGame): void}} Receiver */

/** More of a file than this is not put in the text box to be mended. */
const MOST_SHOWN = 100_000;

const engine = await createEngine();
/** What has been typed outlasts the dialog. */
const form = { tab: "text", text: "", layout: "9x9", regions: "", fault: "" };
const typist = new Typist(draw);
/** @type {Found[]} the last collection opened */
let collection = [];
/** @type {Dialog | undefined} */
let dialog;
/** @type {Receiver} */
let receiver;
const reading = new Latest();

const shape = () => ({
  layout: form.layout,
  regions: form.layout === "jigsaw" ? form.regions.replace(/\s/g, "") || undefined : undefined,
});
const field = () => dialog?.element.querySelector("textarea");

/**
 * @param {Receiver} to
 * @param {string} [fault]
 */
export function open(to, fault = "") {
  receiver = to;
  form.fault = fault;
  if (!dialog || dialog.signal.aborted) {
    dialog = openDialog(say("enter"));
    dialog.signal.addEventListener("abort", () => reading.cancel());
  }
  draw();
  field()?.focus();
  if (!fault) field()?.select();
}

/**
 * Opens a text or a file that was pasted, dropped or chosen.
 * @param {string | File} source
 * @param {Receiver} to
 */
export async function offer(source, to) {
  receiver = to;
  // A layout chosen for an earlier puzzle says nothing of this one.
  if (!dialog || dialog.signal.aborted) form.layout = "9x9";
  form.tab = "text";
  try {
    const input = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
    form.text = typeof input === "string" ? input : decode(input.subarray(0, MOST_SHOWN));
    await submit(input);
  } catch (error) {
    open(to, messageOf(error));
  }
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {Input} input */
async function submit(input) {
  const signal = reading.start();
  try {
    const found = await engine.read(input, { ...shape(), signal });
    if (found.every(({ puzzle }) => !puzzle)) return refuse(found[0].error);
    if (found.length === 1) return choose(found[0]);
    collection = found;
    openCollection(engine, collection, choose);
  } catch (error) {
    if (!signal.aborted) open(receiver, messageOf(error));
  }
}

/** @param {Found} found */
async function choose(found) {
  const signal = reading.start();
  try {
    const link = await engine.write(/** @type {Input} */ (found), { to: "link", signal });
    dialog?.close();
    receiver.accept(link);
  } catch (error) {
    if (!signal.aborted) open(receiver, messageOf(error));
  }
}

/**
 * Says why, and selects the place.
 * @param {Found["error"]} error
 */
function refuse(error) {
  const { message, line, column } = error ?? {};
  open(receiver, message);
  const lines = field()?.value.split("\n") ?? [];
  if (!line || line > lines.length) return;
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const [from, to] = column ? [column - 1, column] : [0, lines[line - 1].length];
  field()?.setSelectionRange(start + from, start + to);
}

/** @param {Partial<typeof form>} changes */
async function change(changes) {
  Object.assign(form, { fault: "" }, changes);
  draw();
  if (form.tab !== "grid") return;
  const { layout, regions } = shape();
  const cells = regions?.length ?? LAYOUTS[/** @type {keyof typeof LAYOUTS} */ (layout)];
  try {
    await typist.lay(engine, cells, { layout, regions });
  } catch (error) {
    form.fault = messageOf(error);
  }
  draw();
  if (changes.tab && dialog) typist.focusIn(dialog.element);
}

function draw() {
  const tabs = receiver.resume ? ["text", "grid", "saved"] : ["text", "grid"];
  dialog?.show(html`
    <div class="switch" role="group" aria-label=${say("enter.how")}>
      ${tabs.map((tab) => html`<button aria-pressed=${tab === form.tab} @click=${() => change({ tab })}>${say(`enter.${tab}`)}</button>`)}
    </div>
    ${form.tab === "saved" ? drawSaved() : drawForm()}`);
}

function drawForm() {
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    submit(form.tab === "grid" ? typist.line : form.text);
  }
  /** @typedef {{target: HTMLInputElement}} Typed */
  const onText = (/** @type {Typed} */ { target }) => Object.assign(form, { text: target.value });
  const onRegions = (/** @type {Typed} */ { target }) => change({ regions: target.value });
  const onFile = (/** @type {Typed} */ { target }) => {
    if (target.files?.[0]) offer(target.files[0], receiver);
    target.value = "";
  };
  const text = html`<label for="puzzle-text" class="aside">${say("enter.label")}</label>
    <textarea id="puzzle-text" rows="9" spellcheck="false" autocapitalize="off" autocomplete="off" wrap="soft"
      aria-describedby="puzzle-fault" .value=${live(form.text)} @input=${onText}></textarea>`;
  const regions = html`<label class="field"><span>${say("enter.regions")}</span>
    <input spellcheck="false" autocomplete="off" placeholder="AAABBBCCC…" .value=${form.regions} @change=${onRegions} /></label>`;
  const list = html`<button type="button" @click=${() => openCollection(engine, collection, choose)}>${say("enter.collection")}</button>`;
  return html`<form @submit=${onSubmit}>
    ${form.tab === "grid" ? typist.draw() : text}
    ${drawLayoutMenu(form.layout, (layout) => change({ layout }))}
    ${form.layout === "jigsaw" ? regions : nothing}
    <p id="puzzle-fault" role="alert">${form.fault}</p>
    <div class="buttons">
      <label class="file">${say("enter.file")}<input type="file" @change=${onFile} /></label>
      ${collection.length > 0 ? list : nothing}
      <button class="primary">${say("enter.open")}</button>
    </div>
  </form>`;
}

function drawSaved() {
  const games = savedGames();
  if (games.length === 0) return html`<p class="aside">${say("saved.none")}</p>`;
  /** @param {SavedGame} game */
  function row(game) {
    const { entered } = game.progress;
    const left = entered.split(".").length - 1;
    const when = new Date(game.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const resume = () => {
      dialog?.close();
      receiver.resume?.(game);
    };
    const remove = () => {
      deleteGame(game);
      draw();
    };
    return html`<li>
      <button class="row" @click=${resume}><b>${when}</b><span>${say("saved.left", { count: left })}</span></button>
      <button class="quiet" aria-label=${say("saved.delete.one-of", { when })} @click=${remove}>${say("saved.delete")}</button>
    </li>`;
  }
  return html`<ul class="rows">${games.map(row)}</ul>`;
}
