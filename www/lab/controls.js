// The controls and displays that the Lab's parts are made of.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import { say } from "./words.js";

/** @param {[id: string, value: string | number][]} facts each with its label's message */
export const drawFacts = (facts) =>
  html`<dl class="facts">${facts.map(([id, value]) => html`<div><dt>${say(id)}</dt><dd>${value}</dd></div>`)}</dl>`;

/**
 * @param {string} label
 * @param {() => unknown} act
 */
export const drawButton = (label, act) =>
  html`<button type="button" class="button" @click=${act}>${label}</button>`;

/**
 * @template {string} K
 * @param {string} label
 * @param {Record<K, number>} settings
 * @param {K} key
 * @param {[least: number, most: number]} range
 */
export function drawNumber(label, settings, key, [least, most]) {
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.validity.valid) settings[key] = target.valueAsNumber;
  };
  return html`<label class="field">${label}
    <input type="number" required min=${least} max=${most} value=${settings[key]} @input=${change} />
  </label>`;
}

/** @param {{seed: number}} settings */
export const drawSeed = (settings) => drawNumber(say("seed"), settings, "seed", [0, 2 ** 32 - 1]);

/**
 * @template {string} V
 * @param {string} label
 * @param {readonly V[]} values
 * @param {V} chosen
 * @param {(value: V) => void} choose
 * @param {(value: V) => string} nameOf
 */
export function drawChoice(label, values, chosen, choose, nameOf) {
  const change = (/** @type {{target: {value: V}}} */ { target }) => choose(target.value);
  return html`<label class="field">${label}
    <select @change=${change}>
      ${values.map(
        (value) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${nameOf(value)}</option>`,
      )}
    </select>
  </label>`;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} check
 */
export function drawSwitch(label, checked, check) {
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) => check(target.checked);
  return html`<label class="switch"><input type="checkbox" .checked=${live(checked)} @change=${change} />${label}</label>`;
}

/**
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} edit
 * @param {number} rows
 */
export function drawText(label, text, edit, rows) {
  const input = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => edit(target.value);
  return html`<label class="field wide">${label}
    <textarea rows=${rows} wrap="off" spellcheck="false" autocapitalize="off" .value=${text} @input=${input}></textarea>
  </label>`;
}

/** @param {string[]} ids the messages of a table's columns */
export const drawHeadings = (ids) =>
  html`<thead><tr>${ids.map((id) => html`<th scope="col">${say(id)}</th>`)}</tr></thead>`;
