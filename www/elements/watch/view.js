// What <sudoku-stepper> looks like, as a function of its state.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { drawGrid } from "../../board/grid.js";
import { drawKey, drawLegend } from "../../board/legend.js";
import {
  coverMarks,
  coversOf,
  faultMarks,
  litMarks,
  NO_MARKS,
  stepMarks,
} from "../../board/marks.js";
import { cellName } from "../../board/notation.js";
import { Plan } from "../../board/plan.js";
import { icon } from "../../style/icons.js";
import { drawCovers, drawEureka, drawSentence } from "../walk/explanation.js";
import { drawSteps } from "../walk/step-list.js";
import { summarise } from "../walk/walk.js";
import { drawChart } from "./chart.js";

/** @import { Look, Scene } from "../../board/board.js" */
/** @import { Stepper } from "../../engine/stepper.js" */
/** @import { Geometry, Step } from "../../engine/types.js" */
/** @import { Catalogue } from "../../words/say.js" */
/** @import { Context } from "../walk/explanation.js" */
/** @import { IconName } from "../../style/icons.js" */
/** @import { Cursor, View, Walk } from "../walk/walk.js" */

/** @typedef {"first" | "previous" | "play" | "next" | "last" | "enter" | "leave" | "retry"} Command */

/**
 * @typedef {object} Screen
 * @property {Walk} [walk]
 * @property {Look} look
 * @property {Catalogue} [messages] the site's own wording
 * @property {string} [lessons] the start of each lesson's address
 * @property {number} zoom
 * @property {() => void} zoomIn
 * @property {boolean} playing
 * @property {boolean} asCover whether steps are shown as Premises and Conclusions
 * @property {string} [lit] the Rule being pointed at
 * @property {(command: Command) => void} run
 * @property {(cursor: Cursor) => void} jump
 * @property {(rule?: string) => void} light
 * @property {(asCover: boolean) => void} showCover
 * @property {(marks: "dots" | "numerals") => void} showMarks
 */

/** @typedef {Omit<Screen, "playing" | "jump" | "showMarks">} Panel what a board and its card need */

/**
 * Where the cursor is, and the heading and sentence for it.
 * @typedef {{place?: string, title: string, text?: string, bad?: boolean}} Words
 */

/** @param {Screen} screen */
export function drawStepper(screen) {
  const { walk, look, asCover, lit } = screen;
  const { stepper, view } = walk ?? {};
  // The list grows all the time, which is no reason to draw the board again.
  const board =
    stepper &&
    view &&
    guard([view, asCover, lit, look], () => drawGrid(sceneOf(stepper, view, asCover, lit), look));
  return html`
    ${drawStage(screen, stepper?.geometry, board)}
    ${drawControls(screen)}
    <section class="card panel" part="explanation" aria-busy=${walk?.busy ?? false}>
      ${drawCard(screen, wordsOf(screen))}
    </section>
    ${drawMarksSwitch(screen)}
    ${drawList(screen)}`;
}

/**
 * The board's place. A board larger than 9×9 can be magnified, and then scrolls in it.
 * @param {Panel} screen
 * @param {Geometry | undefined} geometry
 * @param {unknown} board
 */
export function drawStage({ zoom, zoomIn, look }, geometry, board) {
  const big = geometry && geometry.columns > 9;
  const label = look.say("ui.zoom", { zoom });
  return html`<div class="stage">
    <div class="lens" data-zoom=${big ? zoom : 1}>${board ?? html`<div class="blank panel"></div>`}</div>
    ${big ? html`<button class="button zoom" aria-label=${label} title=${label} @click=${zoomIn}>${icon("zoom")}</button>` : nothing}
  </div>`;
}

/**
 * @param {Stepper} stepper
 * @param {View} view
 * @param {boolean} asCover
 * @param {string} [lit]
 * @returns {Scene}
 */
export function sceneOf({ geometry, record, status }, { step, position, outer }, asCover, lit) {
  const plan = Plan.of(geometry);
  let marks = NO_MARKS;
  if (step) {
    const marksOf = asCover && coversOf(step.proof).length > 0 ? coverMarks : stepMarks;
    marks = marksOf(plan, step, position);
  } else if (
    record.error ||
    record.mistakes ||
    record.outcome === "none" ||
    record.outcome === "several"
  ) {
    marks = faultMarks(plan, status.cells, record.solutions);
  }
  if (lit && asCover) marks = litMarks(plan, marks, lit, position);
  else if (lit) marks = { ...marks, rules: [...marks.rules, { at: lit, role: "lit" }] };
  return { geometry, givens: record.puzzle, position, certain: outer.position.filled, marks };
}

/**
 * Buttons that cannot act are marked so rather than disabled, which would drop the focus.
 * @param {Screen} screen
 */
function drawControls({ walk, look: { say }, playing, run }) {
  const canGoBack = Boolean(walk?.view?.cursor.number);
  const canGoOn = Boolean(walk?.walkable && !walk.view?.outcome);
  /** @type {(command: Command, face: IconName, enabled: boolean) => unknown} */
  const button = (command, face, enabled) => {
    const label = say(`ui.${face}`);
    return html`<button class="button" aria-label=${label} title=${label} aria-disabled=${!enabled}
      @click=${() => run(command)}>${icon(face)}</button>`;
  };
  return html`<div class="controls" part="controls">
    ${button("first", "first", canGoBack)}
    ${button("previous", "previous", canGoBack)}
    <button class="button primary" part="button" aria-disabled=${!canGoOn} @click=${() => run("next")}>
      ${say("ui.next")}${icon("next")}
    </button>
    ${button("play", playing ? "pause" : "play", canGoOn)}
    ${button("last", "last", canGoOn)}
  </div>`;
}

/**
 * @param {Panel} screen
 * @returns {Words}
 */
export function wordsOf({ walk, look: { say } }) {
  if (!walk) return { title: say("ui.empty") };
  const { stepper, view, error } = walk;
  if (error) {
    const ours = stepper || error.kind === "load" || error.kind === "crash";
    return { title: say(ours ? "ui.error" : "ui.error.input"), text: error.message, bad: true };
  }
  if (!stepper || !view) return { title: say(stepper ? "ui.searching" : "ui.loading") };

  const { cursor, step, outcome, siblings } = view;
  if (outcome) {
    const text = say(`ui.end.${outcome}.text`, { count: cursor.number - 1 });
    return { place: say("ui.end"), title: say(`ui.end.${outcome}`), text };
  }
  if (!step) {
    const { error, mistakes, outcome } = stepper.record;
    const title = say(`ui.start.${error ? "clash" : mistakes ? "mistakes" : outcome}`);
    return { place: say("ui.start"), title, text: stepper.status.text, bad: !walk.walkable };
  }
  const trail = [cursor.number, ...cursor.path.map((index) => index + 1)];
  const number = trail.pop() ?? 0;
  const place =
    trail.length > 0
      ? say("ui.frame.of", { step: trail.join("."), number, count: siblings.length })
      : say(walk.complete ? "ui.step.of" : "ui.step", { number, count: walk.steps.length });
  return { place, title: step.name, text: step.text };
}

/**
 * @param {Panel} screen
 * @param {Words} words
 */
export function drawCard(screen, { place, title, text = "", bad }) {
  const { walk, look, light, run } = screen;
  const { say } = look;
  const { stepper, view, error } = walk ?? {};
  const context = stepper && { ...look, light, plan: Plan.of(stepper.geometry) };
  const inside = Boolean(view?.cursor.path.length);
  const rating = inside || error ? undefined : view?.step?.rating?.toFixed(1);
  const effort = rating && view?.step?.effort?.toFixed(0);
  return html`
    <div class="place">
      <span class=${place ? "" : "nowhere"}>${place}</span>
      <span class="searching" aria-hidden="true">${say("ui.searching")}</span>
      ${rating ? html`<span class="badge">${say("ui.rating", { rating })}</span>` : nothing}
      ${effort ? html`<span class="badge" title=${say("ui.effort.help")}>${say("ui.effort", { effort })}</span>` : nothing}
      ${inside ? html`<button class="out" @click=${() => run("leave")}>${icon("leave")}${say("ui.leave")}</button>` : nothing}
    </div>
    <div role="status" class=${bad ? "bad" : ""}>
      <h2>${title}</h2>
      <p class="sentence" tabindex=${text.length > 200 ? 0 : nothing}>${context ? drawSentence(text, context) : text}</p>
    </div>
    ${error && stepper ? html`<div class="actions"><button class="button small" @click=${() => run("retry")}>${say("ui.retry")}</button></div>` : nothing}
    ${stepper && view && context && !error ? drawDetails(screen, stepper, view, context) : nothing}`;
}

/**
 * @param {Panel} screen
 * @param {Stepper} stepper
 * @param {View} view
 * @param {Context} context
 */
function drawDetails(screen, stepper, view, context) {
  const { walk, look, asCover, run, showCover } = screen;
  const { say, notation } = look;
  const { step } = view;
  const scene = sceneOf(stepper, view, asCover);
  if (!step) {
    if (view.outcome) return nothing;
    const rivals = { "set-a": "ui.legend.solution-a", "set-b": "ui.legend.solution-b" };
    if (!walk?.walkable) return drawLegend(scene, look, rivals);
    return html`<p class="aside">${say("ui.start.help", { cell: cellName("r2c3", notation) })}</p>`;
  }
  const isCover = coversOf(step.proof).length > 0;
  return html`
    ${drawLegend(scene, look)}
    <div class="actions">
      ${step.frames ? html`<button class="button small" @click=${() => run("enter")}>${icon("enter")}${say("ui.enter", { count: step.frames })}</button>` : nothing}
      ${isCover ? html`<button class="button small" aria-pressed=${asCover} @click=${() => showCover(!asCover)}>${say("ui.cover")}</button>` : nothing}
      ${drawLessonLink(step, screen)}
    </div>
    ${asCover ? drawCovers(step, context) : nothing}
    ${drawEureka(step, context)}`;
}

/**
 * A part of a step that is no technique has no rating, and no lesson.
 * @param {Step} step
 * @param {Panel} screen
 */
export function drawLessonLink({ technique, rating }, { lessons, look }) {
  if (!lessons || rating === undefined) return nothing;
  return html`<a class="button small" href="${lessons}${technique}">${look.say("ui.lesson")}</a>`;
}

/** @param {Screen} screen */
function drawMarksSwitch({ walk, look, showMarks }) {
  const { say } = look;
  const current = look.numerals ? "numerals" : "dots";
  return html`<div class="marks" part="key">
    ${walk?.stepper ? drawKey(walk.stepper.geometry, look) : nothing}
    <p>${say(`ui.marks.${current}.help`)}</p>
    <div class="switch" role="group" aria-label=${say("ui.marks")}>
      ${
        /** @type {const} */ (["dots", "numerals"]).map(
          (marks) =>
            html`<button aria-pressed=${marks === current} @click=${() => showMarks(marks)}>${say(`ui.marks.${marks}`)}</button>`,
        )
      }
    </div>
  </div>`;
}

/**
 * The solution's steps, or inside a step, its frames.
 * @param {Screen} screen
 */
function drawList({ walk, look, jump }) {
  if (!walk?.view || !walk.walkable) return nothing;
  const { say } = look;
  const { cursor, siblings } = walk.view;
  const { number, path } = cursor;
  const index = path.at(-1);
  let title = say("ui.list");
  let rows;
  let chart;
  if (index === undefined) {
    const toStep = (/** @type {number} */ to) => jump({ number: to + 1, path });
    rows = drawSteps(walk.steps, number - 1, toStep, look);
    chart = drawChart(walk.steps, number - 1, toStep, look);
  } else {
    const trail = [number, ...path.slice(0, -1).map((outer) => outer + 1)];
    const frames = siblings.map(({ step }) => ({ ...summarise(step), single: false }));
    title = say("ui.list.inner", { step: trail.join(".") });
    rows = drawSteps(frames, index, (to) => jump({ number, path: path.with(-1, to) }), look);
  }
  const growing = index === undefined && !walk.complete && !walk.error;
  return html`<nav class="list panel" part="steps" aria-label=${title}>
    <div class="place">
      <span>${title}</span>${growing ? html`<span class="growing">${say("ui.searching")}</span>` : nothing}
      ${chart}
    </div>
    <ol>${rows}</ol>
  </nav>`;
}
