import { html } from "lit";
import { live } from "lit/directives/live.js";
import { say } from "./words.js";

/**
 * @param {Record<string, string>} examples lines, by the end of their names' ids
 * @param {string | undefined} puzzle the one on show
 * @param {(puzzle: string) => void} pick
 */
export function drawExampleMenu(examples, puzzle, pick) {
  const isOwn = !Object.values(examples).some((line) => line === puzzle);
  const onChange = (/** @type {{target: HTMLSelectElement}} */ { target }) => pick(target.value);
  const option = (/** @type {string[]} */ [id, line]) =>
    html`<option value=${line} .selected=${live(line === puzzle)}>${say(`example.${id}`)}</option>`;
  return html`<select aria-label=${say("examples")} @change=${onChange}>
    <option disabled .selected=${live(isOwn)}>${say("examples")}</option>
    ${Object.entries(examples).map(option)}
  </select>`;
}
