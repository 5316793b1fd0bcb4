// The Booklet page's form.

import { html, nothing } from "lit";
import { LEVELS } from "../engine/orders.js";
import { drawLayoutMenu, drawMenu } from "../site/dialogs/dialog.js";
import { LONGEST_TITLE, MENUS, MOST_PUZZLES } from "./choices.js";
import { say } from "./words.js";

/** @import { Offer } from "../engine/wasm/large/large.js" */
/** @import { Choices } from "./choices.js" */

/**
 * @typedef {object} Form
 * @property {Choices} choices
 * @property {Pick<Offer, "styles" | "levels">} offer what the layout can have
 * @property {string} status
 * @property {string[]} notes
 * @property {string} fault
 * @property {number | undefined} share how much is made, while that is under way
 * @property {boolean} canPrint
 * @property {(changes: Partial<Choices>) => void} choose
 * @property {() => void} renew asks for other puzzles
 * @property {() => void} bring asks for a collection
 * @property {() => void} stop
 */

/** @typedef {{target: HTMLInputElement}} Typed */

/** @type {(label: string, checked: boolean, choose: (checked: boolean) => void, enabled?: boolean) => unknown} */
const drawCheck = (label, checked, choose, enabled = true) =>
  html`<label class="choice"><input type="checkbox" .checked=${checked} ?disabled=${!enabled}
    @change=${(/** @type {Typed} */ { target }) => choose(target.checked)} />${label}</label>`;

/**
 * @param {Form} form
 * @param {"style" | "symmetry" | "per" | "paper"} name
 * @param {string[]} values
 */
function drawChoice({ choices, choose }, name, values = MENUS[name]) {
  const id = name === "style" ? "create.style" : name;
  const named = values.map((value) => [value, name === "per" ? value : say(`${id}.${value}`)]);
  return drawMenu(say(id), named, choices[name], (value) => choose({ [name]: value }));
}

/** @param {Form} form */
function drawCount({ choices, choose }) {
  const onInput = (/** @type {Typed} */ { target }) =>
    target.validity.valid && choose({ count: target.valueAsNumber });
  // On leaving the field, it shows the count that is in force.
  const onChange = (/** @type {Typed} */ { target }) => {
    const count = Math.min(Math.max(Math.round(target.valueAsNumber), 1), MOST_PUZZLES);
    target.valueAsNumber = count || choices.count;
    onInput({ target });
  };
  return html`<label class="field"><span>${say(choices.own ? "count.own" : "count", { most: MOST_PUZZLES })}</span>
    <input type="number" required min="1" max=${MOST_PUZZLES} .valueAsNumber=${choices.count} @input=${onInput} @change=${onChange} /></label>`;
}

/** @param {Form} form */
function drawLevels({ choices, offer, choose }) {
  /** @param {string} level */
  const draw = (level) => {
    const isOffered = offer.levels.includes(level);
    const toggle = (/** @type {boolean} */ on) =>
      choose({ levels: LEVELS.filter((id) => (id === level ? on : choices.levels.includes(id))) });
    return drawCheck(
      say(`level.${level}`),
      isOffered && choices.levels.includes(level),
      toggle,
      isOffered,
    );
  };
  return html`<fieldset class="checks"><legend>${say("levels")}</legend>${LEVELS.map(draw)}</fieldset>`;
}

/** @param {Form} form */
export function drawForm(form) {
  const { choices, offer, status, notes, fault, share, canPrint, choose } = form;
  const onTitle = (/** @type {Typed} */ { target }) => choose({ title: target.value });
  const order = html`${drawChoice(form, "style", offer.styles)}
    ${drawLayoutMenu(choices.layout, (layout) => choose({ layout }))}
    ${drawChoice(form, "symmetry")}`;
  const working = html`<progress value=${share ?? 0} aria-label=${status}></progress>
    <button type="button" @click=${form.stop}>${say("stop")}</button>`;
  const done = html`${choices.own ? nothing : html`<button type="button" @click=${form.renew}>${say("renew")}</button>`}
    <button type="button" class="primary" aria-disabled=${!canPrint} @click=${() => canPrint && print()}>${say("print")}</button>`;
  return html`<h2 id="heading">${say("booklet")}</h2>
    <div class="switch" role="group" aria-label=${say("source")}>
      <button type="button" aria-pressed=${!choices.own} @click=${() => choose({ own: false })}>${say("source.new")}</button>
      <button type="button" aria-pressed=${choices.own} @click=${form.bring}>${say("source.own")}</button>
    </div>
    <label class="field"><span>${say("title")}</span>
      <input maxlength=${LONGEST_TITLE} .value=${choices.title} @input=${onTitle} /></label>
    ${drawCount(form)}
    ${drawLevels(form)}
    ${choices.own ? nothing : order}
    ${drawChoice(form, "per", MENUS.per.toSorted())}
    ${drawChoice(form, "paper")}
    <fieldset class="checks"><legend>${say("extras")}</legend>
      ${drawCheck(say("codes"), choices.codes, (codes) => choose({ codes }))}
      ${drawCheck(say("hints"), choices.hints, (hints) => choose({ hints }))}
      ${drawCheck(say("answers"), choices.answers, (answers) => choose({ answers }))}
    </fieldset>
    <div class="outcome">
      <p role="alert">${fault}</p>
      <div role="status" aria-busy=${share !== undefined}><p><b>${status}</b></p>${notes.map((note) => html`<p class="aside">${note}</p>`)}</div>
      <div class="buttons">${share === undefined ? done : working}</div>
    </div>`;
}
