// The ways on that the page adds to the element: in its card at the start or when it cannot go on, and under it.

import { html, nothing } from "lit";
import { CAMERA } from "../site/camera-icon.js";
import { EXAMPLES } from "../site/examples.js";
import { say } from "../site/words.js";
import { drawIcon } from "../style/icons.js";
import { isRestricted } from "./views.js";

/** @import { Views } from "./views.js" */

/**
 * The element's children, each of which it shows only where it applies.
 * @param {Views} views
 * @param {() => void} edit
 * @param {(tab: string) => void} bring opens the dialog for entering a puzzle
 */
export function drawOffers(views, edit, bring) {
  const lift = () => views.restrict({ techniques: undefined, uniqueness: undefined });
  const stuck = html`<div slot="stuck" class="offer">
    <p class="aside">${say("stuck.why")}</p>
    <button @click=${lift}>${say("stuck.lift")}</button>
  </div>`;
  // Whoever sees an example has not yet brought a puzzle of their own.
  const isExample = Object.values(EXAMPLES).includes(views.link.definition.puzzle);
  const own = html`<div slot="start" class="offer">
    <p><b>${say("offer")}</b></p>
    <button @click=${() => bring("picture")}>${drawIcon(CAMERA)}${say("offer.picture")}</button>
    <button @click=${() => bring("text")}>${say("offer.text")}</button>
  </div>`;
  return html`
    ${isExample ? own : nothing}
    <div slot="fault" class="offer"><button @click=${edit}>${say("edit")}</button></div>
    <div slot="mistakes" class="offer">
      <button @click=${() => views.play()}>${say("mode.play.back")}</button>
      <button @click=${() => views.watchFromClues()}>${say("cross.clues")}</button>
    </div>
    ${isRestricted(views.link) ? stuck : nothing}`;
}

/**
 * @param {Views} views
 * @param {boolean} isFromClues whether a solution on show starts from the clues
 * @param {() => void} edit
 * @param {(dialog: "saved" | "options" | "daily") => void} open
 */
export function drawFooter(views, isFromClues, edit, open) {
  const { link, record } = views;
  /** @type {(id: string, action: () => unknown) => unknown} */
  const offer = (id, action) => {
    const onClick = async () => {
      await action();
      scrollTo(0, 0);
    };
    return html`<button class="quiet" @click=${onClick}>${say(id)}</button>`;
  };
  const crossing = link.play
    ? offer("cross.watch", () => views.watchFromGame())
    : [
        offer("cross.play", () => views.takeOver()),
        isFromClues ? nothing : offer("cross.clues", () => views.watchFromClues()),
      ];
  return html`<div class="buttons start">
      ${record?.outcome === "solved" ? crossing : nothing}
      ${record?.outcome === "solved" && !link.play ? html`<button class="quiet" @click=${() => open("options")}>${say("cross.paths")}</button>` : nothing}
      ${record ? html`<button class="quiet" @click=${edit}>${say("edit.this")}</button>` : nothing}
      <button class="quiet" @click=${() => open("daily")}>${say("daily")}</button>
      <button class="quiet" @click=${() => open("saved")}>${say("enter.saved")}</button>
    </div>
    <p class="aside">${link.definition.title ?? say("tagline")}</p>`;
}
