/// <reference types="vite/client" />
// What every page of the site has: the header with its navigation, notices, and offline use.

import { html, nothing, render } from "lit";
import { drawIcon } from "../style/icons.js";
import { restoreTheme, switchTheme } from "./theme.js";
import { say } from "./words.js";

const LOGO = new URL("./logo.svg", import.meta.url).href;
const MOON = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z";
const PLACES = { solve: "./", learn: "learn.html", embed: "embed.html", lab: "lab.html" };
/** How many milliseconds a page that nobody uses waits before it fetches what it may need later. */
const PATIENCE = 5000;

const header = /** @type {HTMLElement} */ (document.querySelector("header"));

/** @type {() => void} */
export let settle;
/** Comes once the first screen has done its job, so that later downloads never hold that up. */
export const settled = new Promise((resolve) => {
  settle = () => resolve(undefined);
});

/**
 * Starts the wait after which a page counts as settled.
 * @param {() => unknown} isBusy whether the reader is waiting for something, which then comes first
 */
export function settleSoon(isBusy = () => false) {
  setTimeout(() => (isBusy() ? settleSoon(isBusy) : settle()), PATIENCE);
}

/**
 * @param {keyof typeof PLACES} place the page that this is
 * @param {unknown} [more] the page's own part of the header
 * @param {Partial<typeof PLACES>} [addresses] other addresses for some places
 */
export function showHeader(place, more = nothing, addresses = {}) {
  const link = (/** @type {[string, string]} */ [id, address]) =>
    html`<a href=${address} aria-current=${id === place ? "page" : nothing}>${say(`place.${id}`)}</a>`;
  const content = html`
    <h1><img src=${LOGO} alt="" width="32" height="32" /><span>${say("name")}</span></h1>
    <nav aria-label=${say("places")}>${Object.entries({ ...PLACES, ...addresses }).map(link)}</nav>
    ${more}
    <button class="square quiet" aria-label=${say("theme")} title=${say("theme")} @click=${switchTheme}>${drawIcon(MOON)}</button>`;
  render(content, header);
}

const notices = document.createElement("div");
notices.className = "notices";
notices.ariaLive = "polite";
document.querySelector("main")?.append(notices);
/** @type {ReturnType<typeof setTimeout> | undefined} */
let noticeTimer;

/**
 * Shows a notice for as long as it takes to read.
 * @param {string} [text]
 */
export function announce(text) {
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => announce(), 2000 + 60 * text.length);
  render(text ? html`<p>${text}</p>` : nothing, notices);
}

restoreTheme();
// Only the built site has a service worker. Where there can be none, the page works online as ever.
if (import.meta.env.PROD) {
  settled.then(() => navigator.serviceWorker?.register("./sw.js")).catch(() => {});
}
