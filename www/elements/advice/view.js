// The card beside a game: how to play, and hints in their stages.

import { html, nothing } from "lit";
import { NO_MARKS } from "../../board/marks.js";
import { cellName, digitsOf, parsePlacement, parseRule, symbolOf } from "../../board/notation.js";
import { Plan } from "../../board/plan.js";
import { drawIcon, icon } from "../../style/icons.js";
import { effectOf } from "../walk/step-list.js";
import { drawCard, drawLessonLink, sceneOf, wordsOf } from "../watch/view.js";
import { STAGES } from "./advice.js";

/** @import { Look, Scene } from "../../board/board.js" */
/** @import { Marks } from "../../board/marks.js" */
/** @import { Step } from "../../engine/types.js" */
/** @import { Command, Panel, Screen, Words } from "../watch/view.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Player } from "../play/player.js" */

const CROSS = "M6 6l12 12M18 6L6 18";
/** More houses than this point nowhere. */
const MOST_HOUSES = 3;

/**
 * Where a step is, without what it is: the few houses that it reasons from, or else its cells.
 * @param {Step} step
 */
function placeOf({ highlight, proof }) {
  const premises = highlight.rules.filter(({ role }) => role === "premise").map(({ at }) => at);
  const rules = proof?.kind === "single" ? [proof.rule] : premises;
  const houses = [...new Set(rules.map((rule) => parseRule(rule).name))];
  const inHouses = rules.length > 0 && rules.every((rule) => parseRule(rule).digit);
  if (inHouses && houses.length <= MOST_HOUSES) return { houses, cells: [] };
  return { houses: [], cells: proof?.kind === "single" ? houses : highlight.premise_cells };
}

/**
 * The player's board, with as much of the advice as its stage gives away.
 * @param {Advice} advice
 * @param {Scene} scene
 * @param {Panel} screen
 * @returns {Scene}
 */
export function adviceScene({ walk, step, stage, mistakes }, scene, { asCover, lit }) {
  const plan = Plan.of(scene.geometry);
  if (mistakes.length > 0) {
    const cells = mistakes.map((at) => parsePlacement(at).cell);
    const faults = cells.map((at) => ({ at, role: /** @type {const} */ ("fault") }));
    return { ...scene, marks: { ...NO_MARKS, cells: faults, rules: faults } };
  }
  if (!step || !walk?.stepper || !walk.view) return scene;
  if (stage === "reason") {
    const full = sceneOf(walk.stepper, walk.view, asCover, lit);
    // A single needs no candidates, so a player who keeps none is not shown any.
    return step.proof?.kind === "single" ? { ...scene, marks: full.marks } : full;
  }
  const { houses, cells } = placeOf(step);
  const area = new Set([...cells, ...houses.flatMap((name) => plan.houses.get(name)?.cells ?? [])]);
  /** @type {Marks["cells"]} */
  const tinted = [...area].map((at) => ({ at, role: "lit" }));
  return { ...scene, marks: { ...NO_MARKS, cells: tinted } };
}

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
 * @param {Advice} advice
 * @param {Panel} screen
 * @returns {Words}
 */
function adviceWords({ walk, step, stage, mistakes, error, about, unsettled, steps }, screen) {
  const { say, notation } = screen.look;
  const stepper = walk?.stepper;
  if (error && error === walk?.error) return wordsOf({ ...screen, walk });
  if (error) return { title: say("ui.error"), text: error.message, bad: true };
  if (unsettled) return { title: say("ui.why.none"), text: say("ui.why.none.text") };
  if (!stepper || !walk?.view) return { title: say("ui.searching") };
  if (mistakes.length > 0) {
    return {
      title: say("ui.mistakes", { count: mistakes.length }),
      text: stepper.status.text,
      bad: true,
    };
  }
  if (walk.view.outcome === "solved") return { title: say("ui.won"), text: say("ui.won.text") };
  const words = wordsOf({ ...screen, walk });
  if (!step) return { ...words, place: undefined };
  if (walk.view.cursor.path.length > 0) return words;

  let place = say("ui.hint.stage", { number: STAGES.indexOf(stage) + 1, count: STAGES.length });
  if (steps) place = say(steps.length > 0 ? "ui.all.one-of" : "ui.all.none");
  if (about) {
    const { cell, digit } = parsePlacement(about);
    const args = { cell: cellName(cell, notation), digit: symbolOf(digit) };
    place = say(step.place.includes(about) ? "ui.why.true" : "ui.why.false", args);
  }
  if (stage === "reason") return { ...words, place };

  const { houses, cells } = placeOf(step);
  const plan = Plan.of(stepper.geometry);
  const names = houses.map((name) => plan.houses.get(name)?.label ?? name);
  const where = [...names, ...cells.map((cell) => cellName(cell, notation))];
  const text = say(where.length > 6 ? "ui.hint.where.cells" : "ui.hint.where.text", {
    places: where.join(say("ui.hint.where.comma")),
  });
  if (stage === "where") return { place, title: say("ui.hint.where"), text };
  return { place, title: step.name, text: `${say("ui.hint.technique.text")} ${text}` };
}

/**
 * @param {Player} player
 * @param {Screen} screen
 */
export function drawAdvice(player, screen) {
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
 * @param {Advice | undefined} advice
 * @param {Panel} screen
 * @param {Words} idle what to say when there is no advice
 * @param {unknown} [actions] and what to offer then
 */
export function drawAdviceCard(advice, screen, idle, actions = nothing) {
  const explained = advice?.stage === "reason" && advice.step;
  const walk = explained ? advice.walk : undefined;
  /** @param {Command} command */
  const run = (command) => walk?.[command === "enter" || command === "leave" ? command : "retry"]();
  const words = advice ? adviceWords(advice, screen) : idle;
  let more = advice ? nothing : actions;
  if (advice?.stage === "technique" && advice.step) {
    more = html`<div class="actions">${drawLessonLink(advice.step, screen)}</div>`;
  }
  return html`<section class="card panel ${words.title ? "" : "quiet"}" part="explanation" aria-busy=${advice?.busy ?? false}>
    ${drawCard({ ...screen, walk, run }, words)}${more}
  </section>`;
}

/**
 * The one button for hints changes its name and stays in place, so it keeps the focus.
 * @param {{advice?: Advice, hint(): void, dismiss(): void}} player
 * @param {Look} look
 * @param {boolean} idle whether there is nothing to ask about
 * @param {unknown} [more] other buttons
 */
export function drawHintButtons(player, { say }, idle, more = nothing) {
  const { advice } = player;
  const inside = Boolean(advice?.walk?.view?.cursor.path.length);
  let next = "ui.hint";
  if (advice?.withheld) next = "ui.hint.close";
  else if (advice?.mistakes.length) next = "ui.mistakes.mend";
  else if (advice?.step) next = `ui.hint.after.${advice.stage}`;
  /** @type {(label: string, face: unknown, action: () => void) => unknown} */
  const square = (label, face, action) =>
    html`<button class="button square" aria-label=${label} title=${label} @click=${action}>${face}</button>`;
  return html`<div class="controls" part="controls">
    ${inside ? square(say("ui.previous"), icon("previous"), () => advice?.shift(-1)) : nothing}
    <button class="button primary" part="button" aria-disabled=${idle} @click=${() => (inside ? advice?.shift(1) : player.hint())}>
      ${inside ? html`${say("ui.next")}${icon("next")}` : html`${icon("hint")}${say(next)}`}
    </button>
    ${inside ? nothing : more}
    ${advice && !advice.withheld ? square(say("ui.hint.close"), drawIcon(CROSS), () => player.dismiss()) : nothing}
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
