// Advice on the board and in words, as far as its stage gives it away.

import { html, nothing } from "lit";
import { NO_MARKS } from "../../board/marks.js";
import { cellName, parsePlacement, parseRule, symbolOf } from "../../board/notation.js";
import { Plan } from "../../board/plan.js";
import { icon } from "../../style/icons.js";
import { elementWords } from "../../words/elements.js";
import { playWords } from "../../words/play.js";
import { speaker } from "../../words/say.js";
import { drawCard, drawLessonLink, wordsOf } from "../walk/card.js";
import { sceneOf } from "../walk/stage.js";
import { STAGES } from "./advice.js";

/** @import { Look, Scene } from "../../board/board.js" */
/** @import { Marks } from "../../board/marks.js" */
/** @import { Step } from "../../engine/types.js" */
/** @import { Catalogue } from "../../words/say.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Panel } from "../walk/panel.js" */
/** @import { Words } from "../walk/card.js" */

/** More houses than this point nowhere. */
const MOST_HOUSES = 3;

/**
 * Whoever gives advice writes candidates as numerals, and has the wording of hints.
 * @param {Look["notation"]} notation
 * @param {Catalogue} [messages] the site's own wording
 * @returns {Look}
 */
export const playLook = (notation, messages) => ({
  numerals: true,
  notation,
  say: speaker(messages, playWords, elementWords),
});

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
 * @param {Advice | undefined} advice
 * @param {Panel} screen
 * @param {Words} idle what to say when there is no advice
 * @param {unknown} [actions] and what to offer then
 */
export function drawAdviceCard(advice, screen, idle, actions = nothing) {
  const explained = advice?.stage === "reason" && advice.step;
  const walk = explained ? advice.walk : undefined;
  const words = advice ? adviceWords(advice, screen) : idle;
  let more = advice ? nothing : actions;
  if (advice?.stage === "technique" && advice.step) {
    more = html`<div class="actions">${drawLessonLink(advice.step, screen)}</div>`;
  }
  return html`<section class="card panel ${words.title ? "" : "quiet"}" part="explanation" aria-busy=${advice?.busy ?? false}>
    ${drawCard({ ...screen, walk, run: (command) => walk?.[command]() }, words)}${more}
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
    ${advice && !advice.withheld ? square(say("ui.hint.close"), icon("close"), () => player.dismiss()) : nothing}
  </div>`;
}
