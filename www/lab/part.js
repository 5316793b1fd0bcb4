// What all parts of the Lab share: settings, one job at a time, and the controls for both.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ask } from "./engine.js";

/** @import { Marks } from "../board/marks.js" */
/** @import { Position } from "../engine/types.js" */
/** @import { Experiment, Specimen, Subject } from "./engine.js" */

/**
 * @typedef {object} Bench
 * @property {Subject} subject
 * @property {Specimen} specimen
 * @property {{formula: import("./engine.js").Clauses, script?: string}} shared what outlives a puzzle
 * @property {() => void} redraw
 * @property {(change: {part?: string, puzzle?: string}) => void} visit
 */

/** @typedef {{position?: Position, marks?: Partial<Marks>, caption?: string}} Picture */
/** @typedef {(experiment: Experiment, watch?: (soFar: any) => void) => Promise<any>} Ask */

export const MOST_SEED = 2 ** 32 - 1;

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** @param {[label: string, value: string | number][]} facts */
export const drawFacts = (facts) =>
  html`<dl class="facts">${facts.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;

export class Part {
  /** @type {AbortController | undefined} */
  #job;
  /** @type {number | undefined} the share of the job that is done, if that is known */
  progress;
  notice = "";
  fault = "";

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
  }

  /** Is called whenever the part comes into view. */
  enter() {}

  /** @returns {Picture} what to show on the board */
  picture() {
    return {};
  }

  /** @returns {unknown} the controls and the results */
  draw() {
    return nothing;
  }

  /**
   * Runs a job in place of any other.
   * @param {(ask: Ask) => Promise<unknown>} job
   */
  async run(job) {
    this.#job?.abort();
    const mine = new AbortController();
    const { subject, redraw } = this.bench;
    this.#job = mine;
    [this.progress, this.notice, this.fault] = [undefined, "", ""];
    /** @type {Ask} */
    const askAndDraw = (experiment, watch) => {
      redraw();
      const show = (/** @type {unknown} */ soFar) => {
        watch?.(soFar);
        redraw();
      };
      return ask(subject, experiment, mine.signal, watch && show);
    };
    try {
      await job(askAndDraw);
    } catch (error) {
      if (!mine.signal.aborted) this.fault = /** @type {Error} */ (error).message;
    }
    if (this.#job === mine) this.#job = undefined;
    redraw();
  }

  cancel() {
    if (this.#job) this.notice = "Cancelled.";
    this.#job?.abort();
  }

  get busy() {
    return this.#job !== undefined;
  }

  /** The state of the job. It keeps its height, so that nothing jumps when a job starts. */
  drawJob() {
    return html`<div class="job">
        ${
          this.busy
            ? html`<div class="running">
                <progress aria-label="Progress" value=${this.progress ?? nothing}></progress>
                <button type="button" class="button small" @click=${() => this.cancel()}>Cancel</button>
              </div>`
            : nothing
        }
        <span aria-live="polite">${this.notice}</span>
      </div>
      ${this.fault ? html`<p role="alert">${this.fault}</p>` : nothing}`;
  }

  /**
   * Settings and their main button. The browser holds the job back while a number is out of range.
   * @param {unknown} fields
   * @param {string} label
   * @param {() => unknown} start
   * @param {unknown} [more] other buttons
   */
  drawForm(fields, label, start, more) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      start();
    };
    return html`<form class="row" @submit=${submit}>
      ${fields}<button class="button primary">${label}</button>${more}
    </form>`;
  }
}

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

/**
 * @template {string} V
 * @param {string} label
 * @param {Record<V, string>} options each value's name
 * @param {V} chosen
 * @param {(value: V) => void} choose
 */
export function drawChoice(label, options, chosen, choose) {
  const change = (/** @type {{target: {value: V}}} */ { target }) => choose(target.value);
  return html`<label class="field">${label}
    <select @change=${change}>
      ${Object.entries(options).map(
        ([value, name]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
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
