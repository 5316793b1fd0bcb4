// Short notices at the foot of a page.

import { html, nothing, render } from "lit";
import { onTrouble } from "../storage/shelf.js";
import { say } from "./words.js";

const notices = Object.assign(document.createElement("div"), {
  className: "notices",
  ariaLive: "polite",
});
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * Shows a notice for as long as it takes to read.
 * @param {string} [text]
 * @param {{lasts?: boolean}} [options] whether it stays until it is retracted
 */
export function announce(text, { lasts } = {}) {
  clearTimeout(timer);
  if (text && !lasts) timer = setTimeout(() => announce(), 2000 + 60 * text.length);
  render(text ? html`<p>${text}</p>` : nothing, notices);
}

/**
 * Takes a notice away, if it is the one on show.
 * @param {string} text
 */
export function retract(text) {
  if (notices.textContent === text) announce();
}

/**
 * Uses code that loads on first use, or says that it could not be loaded.
 * @template T
 * @param {Promise<T>} loading
 * @param {(module: T) => unknown} use
 */
export const onceLoaded = (loading, use) => loading.then(use, () => announce(say("load.failed")));

document.querySelector("main")?.append(notices);
onTrouble((trouble) => announce(say(`storage.${trouble}`)));
