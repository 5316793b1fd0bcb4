// <sudoku-hint> once it is in use. The stages and their panel are those of the playable stepper.

import { html, nothing } from "lit";
import { drawGrid } from "../../board/grid.js";
import { unmarked } from "../../board/position.js";
import { createEngine, EngineError } from "../../engine/index.js";
import { Advice } from "../advice/advice.js";
import { adviceScene, drawAdviceCard, drawHintButtons, playLook } from "../advice/view.js";
import { emitFrom, optionsOf, puzzleOf } from "../base.js";
import { createViewer } from "../walk/panel.js";
import { drawStage, sceneOf } from "../walk/stage.js";
import { followCells } from "./following.js";
import { drawOverlay, fitOverlay } from "./overlay.js";
import { findCells, readCells } from "./site-grid.js";
import { hintStyles } from "./styles.js";

/** @import { SudokuEngine } from "../../engine/index.js" */
/** @import { Options, Played } from "../../engine/types.js" */
/** @import { SudokuHint } from "../hint.js" */
/** @import { SiteCell } from "./site-grid.js" */
/** @import { Panel } from "../walk/panel.js" */

export const styles = [hintStyles];

export class Adviser {
  /** @type {Advice | undefined} */
  advice;

  #host;
  /** @type {Promise<SudokuEngine> | undefined} held, so that the worker lives from one hint to the next */
  #engine;
  /** @type {SiteCell[]} */
  #cells = [];
  /** The position and options that the advice is about, for telling when they change. */
  #subject = "";
  #marked = false;
  /** @type {(() => void) | undefined} stops following the site's grid */
  #unfollow;
  #viewer = createViewer(() => this.#host.requestUpdate());
  #asCover = false;

  /** @param {SudokuHint} host */
  constructor(host) {
    this.#host = host;
  }

  async hint() {
    if (!this.#host.isConnected) return;
    // A script can change an input's value without any event.
    this.dropIfStale();
    const { advice } = this;
    if (advice?.busy) return advice.opening;
    if (advice?.withheld) this.dismiss();
    else if (!advice?.next) this.#start();
    else if (advice.next === "apply") this.#apply(advice);
    else advice.advance();
    await this.advice?.opening;
  }

  dismiss() {
    this.#unfollow?.();
    this.advice?.close();
    this.advice = undefined;
    this.#cells = [];
    this.#host.requestUpdate();
  }

  /** Puts the advice away if the position or the options have changed under it. */
  dropIfStale() {
    if (this.advice && this.#read().subject !== this.#subject) this.dismiss();
  }

  close() {
    this.dismiss();
    this.#engine?.then((engine) => engine.close());
    this.#engine = undefined;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (!this.advice || altKey || ctrlKey || metaKey) return;
    if (this.advice.steer(key)) event.preventDefault();
    else if (key === "Escape") {
      event.preventDefault();
      this.dismiss();
    }
  }

  draw() {
    const { advice } = this;
    const panel = this.#panel();
    const { look } = panel;
    const scene = this.#scene(panel);
    const overlaid = this.#host.highlights === "overlay" && this.#host.grid;
    const boarded = !overlaid && this.#host.highlights !== "none";
    return html`
      ${drawHintButtons(this, look, false)}
      ${scene && boarded ? drawStage(panel, scene.geometry, drawGrid(scene, look)) : nothing}
      ${drawAdviceCard(advice, panel, { title: "" })}
      ${scene && overlaid && this.#cells.length > 0 ? drawOverlay(scene, look, this.#marked) : nothing}`;
  }

  placeOverlay() {
    const overlay = this.#host.renderRoot.querySelector(".overlay");
    const geometry = this.advice?.walk?.stepper?.geometry;
    if (overlay instanceof HTMLElement && geometry) fitOverlay(overlay, geometry, this.#cells);
  }

  /** @returns {Panel} */
  #panel() {
    const { messages, notation, lessons } = this.#host;
    return {
      ...this.#viewer,
      look: playLook(notation, messages),
      lessons,
      asCover: this.#asCover,
      showCover: (asCover) => {
        this.#asCover = asCover;
        this.#host.requestUpdate();
      },
    };
  }

  /** @param {Panel} panel */
  #scene(panel) {
    const { advice } = this;
    const { stepper, view } = advice?.walk ?? {};
    if (!advice || !stepper || !view) return undefined;
    const position = unmarked(stepper.start.filled);
    const bare = sceneOf(stepper, { ...view, step: null, position }, false);
    return adviceScene(advice, bare, panel);
  }

  /** @returns {{cells: SiteCell[], input?: Played | string, options: Options, subject: string}} without an input if there is no position */
  #read() {
    const host = this.#host;
    const { puzzle, entered, candidates, grid, givens, pencil } = host;
    /** @type {SiteCell[]} */
    let cells = [];
    /** @type {string | Played | undefined} */
    let input = grid && !entered && !candidates ? puzzle || undefined : puzzleOf(host);
    const options = optionsOf(host);
    const isConstrained = Boolean(host.constraints?.length);
    if (typeof puzzle === "string" && puzzle && (entered || candidates)) input = { puzzle };
    if (typeof input === "object") {
      input = {
        ...input,
        entered: entered ?? input.entered,
        candidates: candidates ?? input.candidates,
      };
    }
    try {
      if (grid) cells = findCells(/** @type {Document} */ (host.getRootNode()), grid);
      // A site that states its entries uses the grid only to have highlights drawn over it.
      if (grid && typeof input !== "object") {
        input =
          cells.length > 0
            ? readCells(cells, { grid, givens, pencil }, input, isConstrained)
            : undefined;
        options.marking ??= "auto";
      }
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      input = undefined;
    }
    return { cells, input, options, subject: JSON.stringify([input, options, host.reveal]) };
  }

  #start() {
    this.dismiss();
    const host = this.#host;
    const { cells, input, options, subject } = this.#read();
    this.#engine ??= createEngine();
    this.#cells = cells;
    this.#subject = subject;
    this.#marked = typeof input === "object" && Object.keys(input.candidates ?? {}).length > 0;
    const advice = new Advice({ input: input ?? "" }, options, {
      reveal: host.reveal,
      notify: () => host.requestUpdate(),
      emit: (type, detail) => {
        this.#viewer.lit = undefined;
        emitFrom(host, type, detail);
      },
    });
    this.advice = advice;
    if (cells.length > 0) {
      this.#unfollow = followCells(
        cells,
        () => this.#onGridChange(),
        () => this.placeOverlay(),
      );
    }
    if (input) return advice.hint();
    const { say } = this.#panel().look;
    const selectors = [host.grid, host.givens, host.pencil].filter(Boolean).join(" ; ");
    const message = host.grid ? say("ui.hint.no-grid", { selectors }) : say("ui.hint.no-puzzle");
    advice.fail(new EngineError({ kind: "usage", message }));
  }

  #onGridChange() {
    const { cells, subject } = this.#read();
    if (subject !== this.#subject) return this.dismiss();
    // A framework may have drawn the same position with new elements.
    this.#cells = cells;
    this.placeOverlay();
  }

  /** @param {Advice} advice */
  #apply({ changes, step }) {
    const located = changes.map((change) => ({
      ...change,
      element: this.#cells[change.index]?.element,
    }));
    this.dismiss();
    emitFrom(this.#host, "apply", { changes: located, step: step ?? null });
  }
}
