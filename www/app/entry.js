// The dialog in which a puzzle is typed or pasted.

import { html, render } from "lit";
import { createEngine } from "../engine/index.js";
import { say } from "./words.js";

/**
 * Text that cannot be read stays in the dialog, with the reason, and the puzzle on show stays too.
 * @param {(text: string) => void} accept
 */
export function createEntry(accept) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const engine = createEngine();
  let reading = new AbortController();

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    offer(field.value);
  }

  dialog.ariaLabel = say("enter");
  dialog.addEventListener("cancel", () => reading.abort());
  render(
    html`<form @submit=${onSubmit}>
      <h2>${say("enter")}</h2>
      <label for="puzzle-text">${say("enter.label")}</label>
      <textarea id="puzzle-text" rows="9" spellcheck="false" autocapitalize="off" autocomplete="off"
        aria-describedby="puzzle-fault"></textarea>
      <p id="puzzle-fault" role="alert"></p>
      <div class="buttons">
        <button type="button" @click=${close}>${say("enter.cancel")}</button>
        <button class="primary">${say("enter.open")}</button>
      </div>
    </form>`,
    dialog,
  );
  const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
  const fault = /** @type {HTMLElement} */ (dialog.querySelector("#puzzle-fault"));

  function close() {
    reading.abort();
    dialog.close();
  }

  /** @param {string} [problem] */
  function open(problem = "") {
    fault.textContent = problem;
    if (!dialog.open) dialog.showModal();
    field.focus();
    if (!problem) field.select();
  }

  /** @param {string} text */
  async function offer(text) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    field.value = text;
    try {
      (await (await engine).stepper(text, { signal })).close();
    } catch (error) {
      if (!signal.aborted) open(/** @type {Error} */ (error).message);
      return;
    }
    close();
    accept(text);
  }

  return { open, offer };
}
