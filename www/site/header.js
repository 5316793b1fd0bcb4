// The header that every page has.

import { html, nothing, render } from "lit";
import { drawIcon } from "../style/icons.js";
import { restoreTheme, switchTheme } from "./theme.js";
import { say } from "./words.js";

const LOGO = new URL("./logo.svg", import.meta.url).href;
const MOON = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z";
const PLACES = { solve: "./", learn: "learn.html", embed: "embed.html", lab: "lab.html" };

const header = /** @type {HTMLElement} */ (document.querySelector("header"));

/**
 * @param {keyof typeof PLACES | undefined} place the page that this is, if it has a link here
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

restoreTheme();
