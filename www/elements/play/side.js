// What is beside a game: the hint's buttons, and a card that says how to play until it has advice.

import { html, nothing } from "lit";
import { cellName, symbolOf } from "../../board/notation.js";
import { digitsOf } from "../../board/position.js";
import { drawAdviceCard, drawHintButtons } from "../advice/view.js";
import { effectOf } from "../walk/step-list.js";

/** @import { Look } from "../../board/board.js" */
/** @import { Step } from "../../engine/types.js" */
/** @import { Advice } from "../advice/advice.js" */
/** @import { Player } from "./player.js" */
/** @import { Panel } from "../walk/panel.js" */
/** @import { Words } from "../walk/card.js" */

/**
 * @param {Player} player
 * @param {Look} look
 * @returns {Words}
 */
function idleWords({ game, tool }, { say }) {
  const { puzzle, error, sheet } = game;
  if (error)
    return { title: say(puzzle ? "ui.error" : "ui.error.input"), text: error.message, bad: true };
  if (!puzzle) return { title: say("ui.loading") };
  const { record, status } = puzzle;
  if (record.outcome !== "solved") {
    const title = say(`ui.start.${record.error ? "clash" : record.outcome}`);
    return { title, text: status.text, bad: true };
  }
  if (game.solved) return { title: say("ui.won"), text: say("ui.won.text") };
  if (!sheet.filled.includes("."))
    return { title: say("ui.full"), text: say("ui.full.text"), bad: true };
  return { title: say("ui.turn"), text: say(`ui.tool.${tool}.help`) };
}

/**
 * @param {Player} player
 * @param {Panel} screen
 */
export function drawSide(player, screen) {
  const { advice, game } = player;
  const { look } = screen;
  const idle = !game.plan || game.solved;
  const all = html`<button class="button wide" aria-disabled=${idle} @click=${() => player.listAll()}>${look.say("ui.all")}</button>`;
  return html`<div class="side">
    ${drawHintButtons(player, look, idle, player.explains ? all : nothing)}
    ${drawAdviceCard(advice, screen, idleWords(player, look), drawIdleActions(player, look))}
    ${advice?.steps?.length ? drawAll(advice, advice.steps, look) : nothing}
  </div>`;
}

/**
 * @param {Player} player
 * @param {Look} look
 */
function drawIdleActions(player, { say, notation }) {
  const { game, selected } = player;
  const { plan, sheet } = game;
  if (!plan) return nothing;
  const [cell] = selected;
  const index = plan.indexOf(cell);
  const open = selected.length === 1 && sheet.filled[index] === "." ? game.open[index] : 0;
  const digits = digitsOf(open & (game.shown[index] || -1));
  /** @param {number} digit */
  const ask = (digit) => {
    const label = say("ui.why.about", { cell: cellName(cell, notation), digit: symbolOf(digit) });
    return html`<button class="button small" aria-label=${label} title=${label}
      @click=${() => player.why(`${cell}=${digit}`)}>${symbolOf(digit)}</button>`;
  };
  // Listing an unmarked cell's candidates would do the player's work unasked.
  const why = player.explains && game.shown[index] && digits.length > 0;
  return html`
    ${why ? html`<div class="actions why"><span>${say("ui.why")}</span>${digits.map(ask)}</div>` : nothing}
    <div class="actions">
      <button class="button small" aria-pressed=${sheet.auto} @click=${() => game.switchAuto()}>${say("ui.auto")}</button>
      <button class="button small" aria-pressed=${player.checking} @click=${() => player.set({ checking: !player.checking })}>${say("ui.check")}</button>
      <button class="button small" @click=${() => game.restart()}>${say("ui.restart")}</button>
    </div>
    <p class="aside keys">${say("ui.keys")}</p>`;
}

/**
 * @param {Advice} advice
 * @param {Step[]} steps
 * @param {Look} look
 */
function drawAll(advice, steps, look) {
  const title = look.say("ui.all.list", { count: steps.length });
  return html`<nav class="list panel" part="steps" aria-label=${title}>
    <div class="place"><span>${title}</span></div>
    <ol>${steps.map(
      (step) => html`<li>
        <button class="row" aria-current=${step === advice.chosen ? "step" : nothing} @click=${() => advice.choose(step)}>
          <span class="name">${step.name}</span><span class="effect">${effectOf(step, look)}</span>
        </button>
      </li>`,
    )}</ol>
  </nav>`;
}
