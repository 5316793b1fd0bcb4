import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { drawIcon } from "../elements/icons.js";
import { EXAMPLES } from "./examples.js";
import { say } from "./words.js";

const LOGO = new URL("./logo.svg", import.meta.url).href;
const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
const CHAIN =
  "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";
const MOON = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z";

/**
 * @typedef {object} Header
 * @property {string} [puzzle] the puzzle on show
 * @property {string} [notice]
 * @property {(puzzle: string) => void} pick
 * @property {() => void} enter
 * @property {() => void} copy
 * @property {() => void} switchTheme
 */

/** @param {Header} header */
export function drawHeader({ puzzle, notice, pick, enter, copy, switchTheme }) {
  const examples = Object.entries(EXAMPLES);
  const own = !examples.some(([, line]) => line === puzzle);
  const onPick = (/** @type {{target: HTMLSelectElement}} */ { target }) => pick(target.value);
  return html`
    <h1><img src=${LOGO} alt="" width="32" height="32" /><span>${say("name")}</span></h1>
    <p class="tagline">${say("tagline")}</p>
    <select aria-label=${say("examples")} @change=${onPick}>
      <option disabled .selected=${live(own)}>${say("examples")}</option>
      ${examples.map(
        ([id, line]) =>
          html`<option value=${line} .selected=${live(line === puzzle)}>${say(`example.${id}`)}</option>`,
      )}
    </select>
    <button @click=${enter}>${drawIcon(PENCIL)}${say("enter")}</button>
    <button class="square" aria-label=${say("copy")} title=${say("copy")} @click=${copy}>${drawIcon(CHAIN)}</button>
    <button class="square" aria-label=${say("theme")} title=${say("theme")} @click=${switchTheme}>${drawIcon(MOON)}</button>
    <div aria-live="polite" class="notices">${notice ? html`<p>${notice}</p>` : nothing}</div>`;
}
