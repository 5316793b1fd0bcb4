// The playable mode of <sudoku-stepper>: the game, the player's hand and settings, and the help on show.

import { focusCell, pressInGrid } from "../../board/grid.js";
import { parsePlacement } from "../../board/notation.js";
import { DOUBLE_TAP } from "../../board/pad.js";
import { digitsOf, marksByCell } from "../../board/position.js";
import { Latest } from "../../engine/signals.js";
import { Advice, reveals } from "../advice/advice.js";
import { playLook } from "../advice/view.js";
import { rowStyles } from "../walk/row-styles.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { Keeper } from "./keeper.js";
import { pressKey } from "./keys.js";
import { keptSettings, settingsFrom } from "./settings.js";
import { afterStep, blankSheet, mended, withAllCandidates, withAutoSwitched } from "./sheet.js";
import { playStyles } from "./styles.js";
import { drawPlayer } from "./view.js";

/** @import { Input, Marking, Options, Survey, Writing } from "../../engine/types.js" */
/** @import { Host } from "../advice/advice.js" */
/** @import { Change } from "./game.js" */
/** @import { Panel } from "../walk/panel.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Sheet } from "./sheet.js" */

export { createFollower } from "../walk/scrolling.js";

export const styles = [rowStyles, playStyles];

export class Player {
  /** @type {Advice | undefined} */
  advice;
  /** @type {Sheet | undefined} the last right position, while a mistake is on show */
  lastRight;
  /** Whether the last move was a return to that position. */
  hasGoneBack = false;
  paused = false;
  /** Whether the help has only just gone, so that a tap was meant for it and not for what it uncovered. */
  justClosed = false;
  /** @type {string | undefined} the unmarked cell whose candidates the player has asked to see */
  askedAbout;
  /** Whether the banner of a solved puzzle lies over the board. */
  cheering = false;
  /** @type {Survey["selection"]} among constraints, what is said of the chosen cells */
  selection;

  #options;
  #owner;
  #keeper;
  #lifetime = new AbortController();
  #describing = new Latest();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tapTimer;

  /**
   * @param {Input} input
   * @param {Options} options
   * @param {{progress?: Progress, settings?: Partial<Settings>, keep?: boolean}} stored
   * @param {Host} owner
   */
  constructor(input, options, { progress, settings, keep }, owner) {
    this.#options = options;
    this.#owner = owner;
    this.#keeper = keep ? new Keeper() : undefined;
    this.settings = settingsFrom(settings ?? (keep && keptSettings.get("play")));
    this.game = new Game(
      input,
      { ...options, trim: false, marking: this.marking },
      { progress, recall: (key) => this.#keeper?.recall(key), auto: this.settings.auto },
      (change) => this.#onChange(change),
    );
    this.hand = new Hand(this.game, () => {
      this.#describeSelection();
      owner.notify();
    });
    const { signal } = this.#lifetime;
    globalThis.document?.addEventListener("visibilitychange", () => this.#runClock(), { signal });
    this.#keeper?.watch(this.game, signal);
  }

  /** @returns {Marking} how the centre marks are meant: as the player says, or else the site */
  get marking() {
    return this.settings.marking ?? this.#options.marking ?? "auto";
  }

  /** The cells whose digits are shown to be wrong. */
  get flagged() {
    const { mistakes, plan, sheet } = this.game;
    return (this.settings.checking ? mistakes : [])
      .map(parsePlacement)
      .filter(({ cell, digit }) => plan?.digitIn(sheet.filled, cell) === digit)
      .map(({ cell }) => cell);
  }

  /** The cells whose digits are shown to clash. */
  get clashing() {
    return this.settings.clashes ? this.game.survey.clashes : [];
  }

  /** Whether the site allows whole reasons to be shown. */
  get explains() {
    return reveals(this.#owner.reveal, "reason");
  }

  /** Whether there is anything to ask about. */
  get canAsk() {
    return Boolean(this.game.plan) && !this.game.solved && !this.paused;
  }

  /** @param {Panel} panel */
  draw(panel) {
    const look = playLook(panel.look.notation, this.#options.messages);
    return drawPlayer(this, { ...panel, look });
  }

  /**
   * The entries and marks on show, and how a hint would read them.
   * @returns {Promise<{writing: Writing, marking?: Marking}>}
   */
  async position() {
    const { game } = this;
    await game.opening;
    await game.judged;
    const [candidates, notes] = [game.shown("candidates"), game.shown("notes")].map((masks) =>
      marksByCell(game.room.plan.cells, masks),
    );
    return { writing: { entered: game.sheet.filled, candidates, notes }, marking: game.reading };
  }

  /** @param {Partial<Settings>} changes */
  prefer(changes) {
    this.settings = settingsFrom({ ...this.settings, ...changes });
    if ("digitFirst" in changes) this.hand.set({ held: 0, adding: false });
    if (changes.marking) {
      this.game.marking = changes.marking;
      this.dismiss();
    }
    if (this.#keeper) keptSettings.set("play", this.settings);
    this.#owner.notify();
    this.#owner.emit("settings", { settings: this.settings });
  }

  switchAuto() {
    const { game } = this;
    game.write(withAutoSwitched(game.sheet, game.reading === "complete"));
    this.prefer({ auto: game.sheet.auto });
  }

  fillCandidates() {
    const { game } = this;
    game.write(withAllCandidates(game.room, game.sheet, game.reading === "complete"));
  }

  /** A game that was not finished keeps its time, since Undo can bring it back. */
  restart() {
    const { game } = this;
    if (game.solved) game.clock.reset(0);
    game.write(blankSheet(game.puzzle?.record.puzzle ?? "", game.sheet.auto));
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused && this.canAsk;
    this.#runClock();
    this.dismiss();
  }

  stopCheering() {
    this.cheering = false;
    this.#owner.notify();
  }

  /** Goes on to the hint's next stage: a press for each, and one more to apply it. */
  hint() {
    const { advice } = this;
    if (!this.canAsk || advice?.busy) return;
    if (advice?.withheld) this.dismiss();
    else if (!advice?.next) this.#advise().hint();
    else if (advice.next === "apply") this.#apply(advice);
    else advice.advance();
  }

  /** @param {string} placement */
  why(placement) {
    if (this.explains && this.canAsk) this.#advise().why(placement);
  }

  /**
   * The digits of a cell that Why? can be asked about: its candidates, as a hint would see them.
   * @param {string} cell
   */
  askable(cell) {
    const { game } = this;
    const index = game.room.plan.indexOf(cell);
    const marked = game.reading === "complete" && game.shown("candidates")[index];
    return digitsOf(game.survey.open[index] & (marked || -1));
  }

  /** @param {string} cell */
  askAbout(cell) {
    this.askedAbout = cell;
    this.#owner.notify();
  }

  listAll() {
    if (this.canAsk && !this.advice?.steps) this.#advise().listAll();
  }

  /** Going back is an edit like any other, so the moves that it passes over are one Undo away. */
  goBack() {
    if (!this.lastRight) return;
    this.game.write(this.lastRight);
    this.hasGoneBack = true;
  }

  dismiss() {
    if (this.advice?.stage === "reason" || this.advice?.mistakes.length) this.#ignoreSecondTap();
    this.#closeAdvice();
    this.#owner.notify();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {ParentNode} root where the game is drawn
   * @returns {boolean} whether the key means anything here
   */
  press(event, root) {
    if (pressKey(this, event)) return true;
    if (!event.key.startsWith("Arrow") || event.altKey || !this.canAsk) return false;
    // An arrow key that is pressed away from the grid goes back to it, and moves on from the chosen cell.
    const { selected } = this.hand;
    focusCell(root, selected.at(-1) ?? this.game.room.plan.cells[0]);
    if (selected.length > 0) pressInGrid(root, event);
    return true;
  }

  close() {
    clearTimeout(this.#tapTimer);
    this.#lifetime.abort();
    this.#describing.cancel();
    this.#closeAdvice();
    this.game.close();
  }

  /** If the engine fails here, the game's own questions report it. */
  async #describeSelection() {
    if (!this.game.plan?.drawing) return;
    const signal = this.#describing.start();
    const selection = await this.game.describe(this.hand.selected, signal).catch(() => undefined);
    if (signal.aborted) return;
    this.selection = selection;
    this.#owner.notify();
  }

  #runClock() {
    this.game.clock.run(this.canAsk && !globalThis.document?.hidden);
  }

  #ignoreSecondTap() {
    clearTimeout(this.#tapTimer);
    this.justClosed = true;
    this.#tapTimer = setTimeout(() => {
      this.justClosed = false;
      this.#owner.notify();
    }, DOUBLE_TAP);
  }

  #closeAdvice() {
    this.advice?.close();
    this.advice = this.lastRight = undefined;
  }

  /** @param {Change} change */
  #onChange(change) {
    const { game } = this;
    const { notify, emit } = this.#owner;
    if (change === "change") {
      this.#keeper?.save(game);
      this.dismiss();
    }
    if (change === "ready" || change === "change") {
      this.#runClock();
      this.#describeSelection();
      this.cheering = game.solved;
      this.hasGoneBack = false;
    }
    notify();
    if (change === "ready") emit("ready", { record: game.puzzle?.record });
    if (change === "change") emit("change", { progress: game.progress });
    if (change === "solved") emit("solved", { solution: game.sheet.filled });
    if (change === "error") emit("error", { error: game.error });
  }

  #advise() {
    this.#closeAdvice();
    const advice = new Advice(this.game, this.game.options, {
      ...this.#owner,
      emit: (type, detail) => {
        if (type === "mistake") this.#findLastRight(advice);
        // The game has had its own `ready`.
        if (type !== "ready") this.#owner.emit(type, detail);
      },
    });
    this.advice = advice;
    this.#owner.notify();
    return advice;
  }

  /** @param {Advice} advice */
  #findLastRight(advice) {
    advice.attempt(async (signal) => {
      const sheet = await this.game.lastRightSheet(advice.record?.marking, signal);
      if (!signal.aborted) this.lastRight = sheet;
    });
  }

  /** @param {Advice} advice */
  #apply({ step, mistakes, changes, record }) {
    const { sheet, firstSheet, room } = this.game;
    // Our own entries only hide marks. One that came with the position had rubbed them out.
    const cameWrong = mistakes
      .map(parsePlacement)
      .some(({ cell, digit }) => room.plan.digitIn(firstSheet.filled, cell) === digit);
    const rubbedOut = (cameWrong && record?.restore) || [];
    this.dismiss();
    this.#owner.emit("apply", { changes, step: step ?? null });
    this.game.write(
      step
        ? afterStep(room, sheet, step, record?.marking === "complete")
        : mended(room.plan, sheet, [...mistakes, ...rubbedOut]),
    );
  }
}
