// Advice on the board and in words, as far as its stage gives it away.

import { html, nothing } from "lit";
import { NO_MARKS, tagged } from "../../board/marks.js";
import { cellName, parsePlacement, symbolOf } from "../../board/notation.js";
import { Plan } from "../../board/plan.js";
import { icon } from "../../style/icons.js";
import { elementWords } from "../../words/elements.js";
import { playWords } from "../../words/play.js";
import { speaker } from "../../words/say.js";
import { drawCard, drawLessonLink, wordsOf } from "../walk/card.js";
import { sceneOf } from "../walk/stage.js";
import { STAGES } from "./advice.js";
import { areaOf, placeNames } from "./place.js";

/** @import { Look, Scene } from "../../board/board.js" */
/** @import { IconName } from "../../style/icons.js" */
/** @import { Catalogue } from "../../words/say.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Panel } from "../walk/panel.js" */
/** @import { Words } from "../walk/card.js" */

/** More places than this are shaded, but not named. */
const MOST_NAMED = 6;

/** The name of the hint's button at each stage of a mistake. */
const AFTER_MISTAKE = {
  where: "ui.mistakes.where",
  technique: "ui.mistakes.what",
  reason: "ui.mistakes.mend",
};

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

/** @param {Advice} advice */
const mistakenCells = ({ mistakes }) => mistakes.map((at) => parsePlacement(at).cell);

/**
 * The player's board, with as much of the advice as its stage gives away.
 * @param {Advice} advice
 * @param {Scene} scene
 * @param {Panel} screen
 * @returns {Scene}
 */
export function adviceScene(advice, scene, { asCover, lit }) {
  const { walk, step, crux, stage, mistakes } = advice;
  if (mistakes.length > 0 && stage !== "where") {
    const faults = tagged(mistakenCells(advice), "fault");
    return { ...scene, marks: { ...NO_MARKS, cells: faults, rules: faults } };
  }
  if (!step || !walk?.stepper || !walk.view) return scene;
  if (stage === "reason") {
    const full = sceneOf(walk.stepper, walk.view, asCover, lit);
    // A single needs no candidates, so a player who keeps none is not shown any.
    return step.proof?.kind === "single" ? { ...scene, marks: full.marks } : full;
  }
  const area = areaOf(crux ?? step, Plan.of(scene.geometry));
  return { ...scene, marks: { ...NO_MARKS, cells: tagged(area, "lit") } };
}

/**
 * @param {string[]} names
 * @param {Look} look
 */
const lookAt = (names, { say }) =>
  say(names.length > MOST_NAMED ? "ui.hint.where.cells" : "ui.hint.where.text", {
    // "Row 4, column 1" would be taken for one cell.
    places: names.join(say(names.length === 2 ? "ui.hint.where.and" : "ui.hint.where.comma")),
  });

/**
 * That there is a mistake; then where; and only then what.
 * @param {Advice} advice
 * @param {Look} look
 * @returns {Words}
 */
function mistakeWords(advice, look) {
  const { mistakes, wrongEntries, stage, walk } = advice;
  const count = mistakes.length;
  const inMarks = wrongEntries.length === 0 ? "marks" : "both";
  const cells = mistakenCells(advice).map((cell) => cellName(cell, look.notation));
  const texts = {
    where: look.say(`ui.mistakes.${wrongEntries.length === count ? "digits" : inMarks}`, { count }),
    technique: lookAt(cells, look),
    reason: walk?.stepper?.status.text,
  };
  return { title: look.say("ui.mistakes", { count }), text: texts[stage], bad: true };
}

/**
 * @param {Advice} advice
 * @param {Panel} screen
 * @returns {Words}
 */
function adviceWords(advice, screen) {
  const { walk, step, crux, stage, mistakes, error, about, unsettled, steps, record } = advice;
  const { say, notation } = screen.look;
  const stepper = walk?.stepper;
  if (error && error === walk?.error) return wordsOf({ ...screen, walk });
  if (error) return { title: say("ui.error"), text: error.message, bad: true };
  if (unsettled) return { title: say("ui.why.none"), text: say("ui.why.none.text"), slot: "stuck" };
  if (!record || !stepper || !walk.view) return { title: say("ui.searching") };
  if (mistakes.length > 0) return mistakeWords(advice, screen.look);
  if (walk.view.outcome === "solved") return { title: say("ui.won"), text: say("ui.won.text") };
  const words = wordsOf({ ...screen, walk });
  if (!step) return { ...words, place: undefined };
  const { cursor, siblings } = walk.view;
  if (cursor.path.length > 0) {
    const number = cursor.path.map((index) => index + 1).join(".");
    const id = cursor.path.length > 1 ? "ui.hint.part" : "ui.hint.part.of";
    return { ...words, place: say(id, { number, count: siblings.length }) };
  }

  let place = say("ui.hint.stage", { number: STAGES.indexOf(stage) + 1, count: STAGES.length });
  if (steps) place = say(steps.length > 0 ? "ui.all.one-of" : "ui.all.none");
  if (about) {
    const { cell, digit } = parsePlacement(about);
    const args = { cell: cellName(cell, notation), digit: symbolOf(digit) };
    place = say(step.place.includes(about) ? "ui.why.true" : "ui.why.false", args);
  }
  if (stage === "reason") return { ...words, place };

  const names = placeNames(crux ?? step, Plan.of(stepper.geometry), screen.look);
  const text = lookAt(names, screen.look);
  if (stage === "where") return { place, title: say("ui.hint.where"), text };
  return { place, title: step.name, text: `${say("ui.hint.technique.text")} ${text}` };
}

/**
 * @param {Advice | undefined} advice
 * @param {Panel} screen
 * @param {Words} idle what to say when there is no advice
 * @param {unknown} [actions] what else to offer
 */
export function drawAdviceCard(advice, screen, idle, actions = nothing) {
  const explained = advice?.stage === "reason" && advice.step;
  const walk = explained ? advice.walk : undefined;
  const words = advice ? adviceWords(advice, screen) : idle;
  let more = actions;
  if (advice?.stage === "technique" && advice.step) {
    more = html`<div class="actions">${drawLessonLink(advice.step, screen)}</div>`;
  }
  return html`<section class="card panel scrolls ${words.title ? "" : "quiet"}" part="explanation" aria-busy=${advice?.busy ?? false}>
    ${drawCard({ ...screen, walk, run: (command) => walk?.[command]() }, words)}${more}
  </section>`;
}

/**
 * The one button for hints changes its name and stays in place, so it keeps the focus. The places on
 * either side of it are as wide whatever they hold.
 * @param {{advice?: Advice, hint(): void, dismiss(): void}} player
 * @param {Look} look
 * @param {boolean} idle whether there is nothing to ask about
 * @param {unknown} [before] another button, while there is no part to go back to
 * @param {unknown} [after] and another, while there is no hint to close
 */
export function drawHintButtons(player, { say }, idle, before = nothing, after = nothing) {
  const { advice } = player;
  const { cursor, siblings = [] } = advice?.walk?.view ?? {};
  const inside = Boolean(cursor?.path.length);
  const isLast = cursor?.path.at(-1) === siblings.length - 1;
  let next = "ui.hint";
  if (advice?.withheld) next = "ui.hint.close";
  else if (advice?.mistakes.length) next = AFTER_MISTAKE[advice.stage];
  else if (advice?.step) next = `ui.hint.after.${advice.stage}`;
  /** @type {(id: string, face: IconName, action: () => void) => unknown} */
  const small = (id, face, action) =>
    html`<button class="button side-button" aria-label=${say(id)} title=${say(id)} @click=${action}>${icon(face)}</button>`;
  /** @param {MouseEvent} event */
  function onClick({ detail }) {
    if (inside) advice?.shift(1);
    // The second tap of a double tap would take the step before its reason has been read.
    else if (advice?.stage !== "reason" || detail < 2) player.hint();
  }
  return html`<div class="controls hints" part="controls">
    ${inside ? small("ui.previous", "previous", () => advice?.shift(-1)) : before}
    <button class="button primary" part="button" aria-disabled=${idle} @click=${onClick}>
      ${inside ? html`${say(isLast ? "ui.leave" : "ui.next")}${icon("next")}` : html`${icon("hint")}${say(next)}`}
    </button>
    ${advice && !advice.withheld ? small("ui.hint.close", "close", () => player.dismiss()) : after}
  </div>`;
}
