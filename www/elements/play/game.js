// The state of a puzzle being played, with no DOM in it. The engine says what is possible and what is wrong.

import { digitOf, parsePlacement } from "../../board/notation.js";
import { Plan } from "../../board/plan.js";
import { allDigits, bitOf, maskOf, withDigit } from "../../board/position.js";
import { Latest } from "../../engine/signals.js";
import { engineUntil } from "../walk/lifetime.js";
import { candidatesOf, fromProgress, toProgress } from "./progress.js";
import { blankSheet } from "./sheet.js";

/** @import { EngineError, SudokuEngine } from "../../engine/index.js" */
/** @import { Stepper } from "../../engine/stepper.js" */
/** @import { Input, Options } from "../../engine/types.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Progress } from "./progress.js" */

/** @typedef {"ready" | "change" | "tidy" | "solved" | "error" | "progress"} Change */

export class Game {
  /** @type {Stepper | undefined} the puzzle as it was given */
  puzzle;
  /** @type {Plan | undefined} */
  plan;
  /** @type {EngineError | undefined} */
  error;
  /** @type {number[]} each cell's digits that nothing filled rules out */
  open = [];
  /** @type {string[]} the Placements wrongly entered, as of the engine's last word */
  wrong = [];

  #options;
  #notify;
  #lifetime = new AbortController();
  #survey = new Latest();
  /** @type {SudokuEngine | undefined} */
  #engine;
  /** @type {Sheet[]} */
  #sheets = [];
  #at = 0;
  /** Whether digits have been entered since `open` was last known. */
  #untidy = false;

  /**
   * @param {Input} input
   * @param {Options} options
   * @param {Progress | undefined} progress where to carry on from
   * @param {(change: Change) => void} notify
   */
  constructor(input, options, progress, notify) {
    this.#options = options;
    this.#notify = notify;
    this.opening = this.#begin(input, progress).catch((error) => this.#fail(error));
  }

  get sheet() {
    return this.#sheets[this.#at];
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#sheets.length - 1;
  }

  get solved() {
    return Boolean(this.sheet) && this.sheet.filled === this.puzzle?.record.solution;
  }

  get progress() {
    const { plan, puzzle } = this;
    return plan && puzzle && toProgress(plan, puzzle.record.puzzle, this.#sheets, this.#at);
  }

  /** The candidates on show in each cell. */
  get shown() {
    const { filled, marks, auto } = this.sheet;
    return marks.map((mask, index) => {
      if (filled[index] !== ".") return 0;
      return auto ? (mask || -1) & this.open[index] : mask;
    });
  }

  /** The player's position, for the engine. With automatic candidates, every cell counts as marked. */
  get input() {
    const { marks, auto } = this.sheet;
    const all = allDigits(this.#ready.plan.size);
    return this.#inputOf({ ...this.sheet, marks: marks.map((mask) => mask || (auto ? all : 0)) });
  }

  /** Every step available now. */
  async allSteps(/** @type {AbortSignal} */ signal) {
    return this.#ready.engine.hint(this.input, { ...this.#options, all: true, signal });
  }

  /**
   * Whether the techniques allowed can settle a candidate.
   * @param {string} placement
   * @param {AbortSignal} signal
   */
  async canSettle(placement, signal) {
    const { techniques, maxRating } = this.#options;
    if (!techniques && maxRating === undefined) return true;
    const record = await this.#ready.engine.why(this.input, placement, {
      ...this.#options,
      signal,
    });
    return Boolean(record.hints?.length || record.mistakes?.length);
  }

  /**
   * Fills cells with a digit, or empties them if they all have it.
   * @param {string[]} cells
   * @param {number} digit
   */
  enter(cells, digit) {
    const indices = this.#writable(cells);
    const { filled } = this.sheet;
    const written = indices.every((index) => digitOf(filled[index]) === digit) ? 0 : digit;
    const line = indices.reduce((line, index) => withDigit(line, index, written), filled);
    this.write({ ...this.sheet, filled: line });
  }

  /**
   * Adds a pencil mark to cells, or takes it away if they all have it.
   * @param {string[]} cells
   * @param {number} digit
   */
  mark(cells, digit) {
    const { shown, sheet } = this;
    const bit = bitOf(digit);
    const indices = this.#writable(cells).filter(
      (index) => sheet.filled[index] === "." && (!sheet.auto || this.open[index] & bit),
    );
    const strike = indices.every((index) => shown[index] & bit);
    const marks = [...sheet.marks];
    for (const index of indices) {
      const before = marks[index] || (sheet.auto ? allDigits(this.#ready.plan.size) : 0);
      marks[index] = strike ? before & ~bit : before | bit;
    }
    this.write({ ...sheet, marks });
  }

  /**
   * Colours cells or candidates, or clears them if they all have that colour.
   * @param {string[]} names
   * @param {number} colour
   */
  paint(names, colour) {
    const colours = { ...this.sheet.colours };
    const clear = names.every((name) => colours[name] === colour);
    for (const name of names) {
      if (clear) delete colours[name];
      else colours[name] = colour;
    }
    this.write({ ...this.sheet, colours });
  }

  /**
   * Rubs out the cells' entries; failing that their marks; failing that their colours.
   * @param {string[]} cells
   * @param {boolean} coloursOnly
   */
  erase(cells, coloursOnly) {
    const { sheet } = this;
    const indices = coloursOnly ? [] : this.#writable(cells);
    const filled = indices.reduce((line, index) => withDigit(line, index, 0), sheet.filled);
    const marks = sheet.marks.map((mask, index) => (indices.includes(index) ? 0 : mask));
    const kept = Object.entries(sheet.colours).filter(
      ([at]) => !cells.includes(parsePlacement(at).cell),
    );
    if (filled !== sheet.filled) this.write({ ...sheet, filled });
    else if (`${marks}` !== `${sheet.marks}`) this.write({ ...sheet, marks });
    else this.write({ ...sheet, colours: Object.fromEntries(kept) });
  }

  /** Switches automatic candidates. Cells in which the player has struck some keep what they show. */
  switchAuto() {
    const { sheet } = this;
    const marks = sheet.marks.map((mask, index) => (sheet.auto ? mask & this.open[index] : mask));
    this.write({ ...sheet, marks, auto: !sheet.auto });
  }

  restart() {
    this.write({ ...blankSheet(this.#ready.givens), auto: this.sheet.auto });
  }

  /** @param {-1 | 1} by */
  travel(by) {
    if (!(by < 0 ? this.canUndo : this.canRedo)) return;
    const before = this.sheet;
    this.#at += by;
    this.#untidy = false;
    this.#changed(before);
  }

  /**
   * Makes an edit that can be undone.
   * @param {Sheet} sheet
   */
  write(sheet) {
    const before = this.sheet;
    this.error = undefined;
    if (JSON.stringify(sheet) === JSON.stringify(before)) return;
    this.#at += 1;
    this.#sheets.splice(this.#at, Infinity, sheet);
    this.#untidy ||= sheet.filled !== before.filled;
    this.#changed(before);
  }

  /** Stops all work, frees the engine, and never notifies again. */
  close() {
    this.#notify = () => {};
    this.#lifetime.abort();
  }

  get #ready() {
    if (!this.plan || !this.puzzle || !this.#engine) throw new Error("The puzzle is not read yet.");
    return { plan: this.plan, givens: this.puzzle.record.puzzle, engine: this.#engine };
  }

  /** @param {string[]} cells */
  #writable(cells) {
    const { plan, givens } = this.#ready;
    return cells.map((cell) => plan.indexOf(cell)).filter((index) => givens[index] === ".");
  }

  /** @param {Sheet} sheet */
  #inputOf(sheet) {
    const { plan, givens } = this.#ready;
    const candidates = candidatesOf(plan, sheet);
    const { layout, regions, clues } = this.puzzle?.record ?? {};
    return { puzzle: givens, layout, regions, clues, entered: sheet.filled, candidates };
  }

  /**
   * @param {Input} input
   * @param {Progress} [progress]
   */
  async #begin(input, progress) {
    const engine = await engineUntil(this.#lifetime.signal);
    const puzzle = await engine.stepper(input, this.#options);
    const plan = Plan.of(puzzle.geometry);
    const { record } = puzzle;
    const stored = fromProgress(plan, record.puzzle, progress);
    this.#sheets = stored?.sheets ?? [await this.#firstSheet(engine, input, puzzle)];
    this.#at = stored?.at ?? 0;
    this.#engine = engine;
    this.open = puzzle.start.candidates;
    this.puzzle = puzzle;
    this.plan = plan;
    this.#notify("ready");
    if (record.start || progress) await this.#look();
  }

  /**
   * The entries and pencil marks that came with a puzzle, and no others.
   * @param {SudokuEngine} engine
   * @param {Input} input
   * @param {Stepper} puzzle
   * @returns {Promise<Sheet>}
   */
  async #firstSheet(engine, input, { record, geometry: { cells } }) {
    const isPosition = Object.hasOwn(Object(input), "puzzle");
    const [read] = record.start && !isPosition ? await engine.read(input, this.#options) : [input];
    const { candidates } = /** @type {{candidates?: Record<string, string | number[]>}} */ (read);
    /** @param {string | number} mark */
    const digitIn = (mark) => (typeof mark === "string" ? digitOf(mark.toUpperCase()) : mark);
    const filled = (record.entered ?? [])
      .map(parsePlacement)
      .reduce(
        (line, { cell, digit }) => withDigit(line, cells.indexOf(cell), digit),
        record.puzzle,
      );
    const marks = cells.map((cell) => maskOf([...(candidates?.[cell] ?? [])].map(digitIn)));
    return { ...blankSheet(filled), marks };
  }

  /** @param {Sheet} before */
  #changed(before) {
    this.#notify("change");
    if (this.sheet.filled === before.filled) return;
    if (this.solved) this.#notify("solved");
    this.#look();
  }

  /** Asks which digits are still possible, and rubs out the marks that new entries have ruled out. */
  async #look() {
    const signal = this.#survey.start();
    try {
      const bare = this.#inputOf({ ...this.sheet, marks: [] });
      const stepper = await this.#ready.engine.stepper(bare, { ...this.#options, signal });
      stepper.close();
      if (signal.aborted) return;
      const [before, { sheet }] = [this.open, this];
      this.open = stepper.start.candidates;
      this.wrong = stepper.record.mistakes ?? [];
      const lost = (/** @type {number} */ index) =>
        sheet.filled[index] === "." ? before[index] & ~this.open[index] : 0;
      const marks = sheet.marks.map((mask, index) => mask & ~lost(index));
      const tidy = this.#untidy && !sheet.auto && `${marks}` !== `${sheet.marks}`;
      this.#untidy = false;
      if (tidy) this.#sheets[this.#at] = { ...sheet, marks };
      this.#notify(tidy ? "tidy" : "progress");
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.error = /** @type {EngineError} */ (error);
    this.#notify("error");
  }
}
