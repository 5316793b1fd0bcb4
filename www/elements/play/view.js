// What the playable mode looks like, as a function of its state.

import { html, nothing } from "lit";
import { pointAt } from "../../board/board.js";
import { drawGrid } from "../../board/grid.js";
import { drawInk } from "../../board/ink.js";
import { faultMarks } from "../../board/marks.js";
import { parsePlacement, symbolOf } from "../../board/notation.js";
import { drawPad } from "../../board/pad.js";
import { Plan } from "../../board/plan.js";
import { bitOf } from "../../board/position.js";
import { drawIcon } from "../../style/icons.js";
import { adviceScene } from "../advice/view.js";
import { drawStage } from "../walk/stage.js";
import { COLOURS } from "./sheet.js";
import { drawSide } from "./side.js";

/** @import { Look, Scene } from "../../board/board.js" */
/** @import { Hand } from "../../board/grid.js" */
/** @import { Stepper } from "../../engine/stepper.js" */
/** @import { Player, Tool } from "./player.js" */
/** @import { Panel } from "../walk/panel.js" */

const ICONS = {
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  erase: "M9 5h11v14H9l-6-7zM11 9l6 6M17 9l-6 6",
};

/** @type {Tool[]} */
const TOOLS = ["digit", "note", "colour", "highlight"];

/**
 * @param {Player} player
 * @param {Panel} screen
 */
export function drawPlayer(player, screen) {
  const { look } = screen;
  const { puzzle } = player.game;
  const board =
    puzzle && drawGrid(sceneOf(player, puzzle, screen), look, handOf(player, puzzle, look));
  return html`
    ${drawStage(screen, puzzle?.geometry, board)}
    ${puzzle ? drawTools(player, puzzle.geometry.size, look) : nothing}
    ${drawSide(player, screen)}`;
}

/**
 * @param {Player} player
 * @param {Stepper} puzzle
 * @param {Panel} screen
 * @returns {Scene}
 */
function sceneOf({ game, advice, flagged }, { geometry, record, status }, screen) {
  const position = { filled: game.sheet.filled, candidates: game.shown };
  const broken = record.error || record.outcome === "none";
  const faults = faultMarks(Plan.of(geometry), broken ? status.cells : flagged);
  const marks = { ...faults, broken: Boolean(broken) };
  const scene = { geometry, givens: record.puzzle, position, marks };
  return advice ? adviceScene(advice, scene, screen) : scene;
}

/**
 * @param {Player} player
 * @param {Stepper} puzzle
 * @param {Look} look
 * @returns {Hand}
 */
function handOf(player, { geometry }, { say }) {
  const { game, flagged } = player;
  const plan = Plan.of(geometry);
  /** @param {MouseEvent} event */
  const candidateAt = (event) => {
    const at = pointAt(geometry, /** @type {SVGSVGElement} */ (event.currentTarget), event);
    return at && game.shown[plan.indexOf(at.cell)] & bitOf(at.digit) ? at : undefined;
  };
  const position = { filled: game.sheet.filled, candidates: game.shown };
  const colours = Object.entries(game.sheet.colours);
  return {
    selected: player.selected,
    select: (cell, extend) => player.select(cell, extend),
    ink:
      player.advice?.stage === "reason"
        ? nothing
        : drawInk(plan, position, player.litDigit, game.sheet.colours),
    point(event) {
      // A finger is wider than a candidate, so only a mouse can press one.
      const direct = event.pointerType === "mouse" && player.tool === "colour";
      const at = direct && player.selected.length === 1 ? candidateAt(event) : undefined;
      if (at) player.use(at.digit);
    },
    ask(event) {
      const at = candidateAt(event);
      if (!at) return;
      event.preventDefault();
      player.why(`${at.cell}=${at.digit}`);
    },
    describe: (cell) => [
      ...(flagged.includes(cell) ? [say("ui.check.wrong")] : []),
      ...colours.flatMap(([at, number]) => {
        const { cell: where, digit } = parsePlacement(at);
        const colour = say(`ui.colour.${number}`);
        if (where !== cell) return [];
        return [digit ? say("ui.colour.candidate", { colour, digit: symbolOf(digit) }) : colour];
      }),
    ],
  };
}

/**
 * @param {Player} player
 * @param {number} size
 * @param {Look} look
 */
function drawTools(player, size, { say }) {
  const { game, tool } = player;
  /** @type {(name: keyof typeof ICONS, action: () => void, enabled?: boolean) => unknown} */
  const button = (name, action, enabled = true) =>
    html`<button class="button square" aria-label=${say(`ui.${name}`)} title=${say(`ui.${name}`)}
      aria-disabled=${!enabled} @click=${action}>${drawIcon(ICONS[name])}</button>`;
  const isLit = (/** @type {number} */ digit) => digit === player.highlight;
  return html`<div class="tools ${player.advice?.stage === "reason" ? "resting" : ""}" part="tools" data-tool=${tool}>
    ${drawPad(size, say(`ui.tool.${tool}`), (digit) => player.use(digit), tool === "highlight" ? isLit : undefined)}
    <div class="line">
      <div class="switch" role="group" aria-label=${say("ui.tools")}>
        ${TOOLS.map(
          (name) =>
            html`<button aria-pressed=${name === tool} @click=${() => player.set({ tool: name })}>${say(`ui.tool.${name}`)}</button>`,
        )}
      </div>
      ${button("erase", () => player.erase())}
      ${button("undo", () => game.travel(-1), game.canUndo)}
      ${button("redo", () => game.travel(1), game.canRedo)}
    </div>
    ${tool === "colour" ? drawPalette(player, say) : nothing}
  </div>`;
}

/**
 * @param {Player} player
 * @param {Look["say"]} say
 */
function drawPalette(player, say) {
  const { game, selected } = player;
  return html`<div class="line palette">
    ${COLOURS.map(
      (
        colour,
      ) => html`<button class="swatch colour-${colour}" aria-label=${say(`ui.colour.${colour}`)}
        aria-pressed=${colour === player.colour} @click=${() => player.set({ colour })}></button>`,
    )}
    <button class="button small" @click=${() => game.paint(selected, player.colour)}>${say("ui.colour.cell")}</button>
  </div>`;
}
