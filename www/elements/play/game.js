// A puzzle being played: its sheets, and what the engine says of the one in use. It has no DOM in it.

import { Plan } from "../../board/plan.js";
import { fills, marksByCell } from "../../board/position.js";
import { Latest } from "../../engine/signals.js";
import { engineUntil } from "../walk/lifetime.js";
import { loadDrawing } from "../walk/load-drawing.js";
import { Clock } from "./clock.js";
import { edited, fromProgress, identityOf, toProgress } from "./progress.js";
import { blankSheet, isMarkedEverywhere, shownMarks, writtenIn } from "./sheet.js";

/** @import { EngineError, SudokuEngine } from "../../engine/index.js" */
/** @import { Stepper } from "../../engine/stepper.js" */
/** @import { Input, Marking, Options, Survey } from "../../engine/types.js" */
/** @import { MarkKind, Room, Sheet } from "./sheet.js" */
/** @import { Progress } from "./progress.js" */

/** @typedef {"ready" | "change" | "solved" | "error" | "progress"} Change */

/**
 * Where a game begins.
 * @typedef {object} Beginning
 * @property {Progress} [progress] what to carry on from
 * @property {(key: string) => Progress | undefined} [recall] what to carry on from otherwise, by the puzzle's key
 * @property {boolean} [auto] whether a game with no marks yet has automatic candidates
 */

export class Game {
  /** @type {Stepper | undefined} the puzzle as it was given */
  puzzle;
  /** @type {Plan | undefined} */
  plan;
  /** @type {EngineError | undefined} */
  error;
  clock = new Clock();
  /** @type {Survey} what the filled cells alone say */
  survey = { open: [], clashes: [], left: [] };
  /** Settles once `survey` is that of the sheet in use. */
  surveyed = Promise.resolve();
  /** @type {string[]} the Placements wrongly entered or struck, as of the engine's last word */
  mistakes = [];
  /** @type {Marking | undefined} how the engine reads the centre marks, if there are any */
  reading;
  /** Settles once `mistakes` and `reading` are those of the sheet in use. */
  judged = Promise.resolve();

  #options;
  #notify;
  #lifetime = new AbortController();
  #surveying = new Latest();
  #judging = new Latest();
  /** @type {SudokuEngine | undefined} */
  #engine;
  /** @type {number[]} */
  #allowed = [];
  /** @type {Sheet[]} */
  #sheets = [];
  #at = 0;
  /** @type {Sheet | undefined} the last sheet in which the engine found complete marks, and no mistake */
  #judgedComplete;

  /**
   * @param {Input} input
   * @param {Options} options
   * @param {Beginning} beginning
   * @param {(change: Change) => void} notify
   */
  constructor(input, options, beginning, notify) {
    this.#options = options;
    this.#notify = notify;
    this.opening = this.#begin(input, beginning).catch((error) => this.#fail(error));
  }

  get sheet() {
    return this.#sheets[this.#at];
  }

  /** The earliest sheet that Undo leads to. */
  get firstSheet() {
    return this.#sheets[0];
  }

  /** @returns {Room} */
  get room() {
    return { plan: this.#ready.plan, allowed: this.#allowed, open: this.survey.open };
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

  /** @returns {Progress | undefined} */
  get progress() {
    const { plan, puzzle, clock } = this;
    if (!plan || !puzzle) return undefined;
    const written = toProgress(plan, puzzle.record.puzzle, this.#sheets, this.#at);
    return { ...written, ...identityOf(puzzle), seconds: clock.seconds };
  }

  /** The player's position, for the engine. A cell that shows no marks has none yet. */
  get input() {
    const { sheet, room } = this;
    const shown = this.shown("candidates");
    const masks = shown.map((mask, index) =>
      mask || sheet.auto ? writtenIn(room, sheet, "candidates", index) : 0,
    );
    return this.#inputOf(sheet.filled, masks);
  }

  /** @returns {Options} how the engine is to read that position */
  get options() {
    return { ...this.#options, marking: this.#markingOf(this.sheet) };
  }

  /** @param {Marking} marking */
  set marking(marking) {
    this.#options = { ...this.#options, marking };
    if (this.plan) this.judged = this.#judge();
  }

  /** @param {MarkKind} kind */
  shown(kind) {
    return shownMarks(this.room, this.sheet, kind);
  }

  /**
   * The places in a line of those cells that are not givens.
   * @param {string[]} cells
   */
  writable(cells) {
    const { plan, puzzle } = this.#ready;
    const givens = puzzle.record.puzzle;
    return cells.map((cell) => plan.indexOf(cell)).filter((index) => givens[index] === ".");
  }

  /**
   * What some cells add up to, or what their cage can hold, going by the digits and the candidates on show.
   * @param {string[]} selected
   * @param {AbortSignal} signal
   */
  async describe(selected, signal) {
    await this.judged;
    const { messages, notation } = this.#options;
    const input = this.reading === "complete" ? this.input : this.#inputOf(this.sheet.filled, []);
    const options = { selected, messages, notation, signal };
    return (await this.#ready.engine.survey(input, options)).selection;
  }

  /**
   * Every step available now.
   * @param {boolean} byProgress whether those that lead furthest come first, and not the easiest
   * @param {AbortSignal} signal
   */
  async allSteps(byProgress, signal) {
    const path = byProgress ? "lean" : "easiest";
    return this.#ready.engine.hint(this.input, { ...this.options, all: true, path, signal });
  }

  /**
   * Whether the techniques allowed can settle a candidate.
   * @param {string} placement
   * @param {AbortSignal} signal
   */
  async canSettle(placement, signal) {
    const { techniques, maxRating } = this.#options;
    if (!techniques && maxRating === undefined) return true;
    const record = await this.#ready.engine.why(this.input, placement, { ...this.options, signal });
    return Boolean(record.hints?.length || record.mistakes?.length);
  }

  /**
   * The latest sheet before this one that has no mistake, if Undo reaches one.
   * @param {Marking | undefined} marking the reading in which this one has
   * @param {AbortSignal} signal
   */
  async lastRightSheet(marking, signal) {
    for (const sheet of this.#sheets.slice(0, this.#at).reverse()) {
      const input = this.#inputOf(sheet.filled, sheet.candidates);
      const reading = sheet.auto || this.sheet.auto ? this.#markingOf(sheet) : marking;
      const options = { ...this.#options, marking: reading, signal };
      const { mistakes } = await this.#ready.engine.solve(input, options);
      if (!mistakes?.length) return sheet;
    }
    return undefined;
  }

  /** @param {-1 | 1} by */
  travel(by) {
    if (!(by < 0 ? this.canUndo : this.canRedo)) return;
    const before = this.sheet;
    this.#at += by;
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
    // Marks that were once complete stay so, since judging them afresh would take a second wrong strike
    // for a habit of notes. That ends when a cell has none, or an entry goes and uncovers older ones.
    const wasComplete = sheet.complete || (this.#judgedComplete === before && !before.auto);
    const complete =
      wasComplete && !sheet.auto && isMarkedEverywhere(sheet) && fills(sheet.filled, before.filled);
    this.#sheets.splice(this.#at, Infinity, { ...sheet, complete });
    this.#changed(before);
  }

  /**
   * Goes on from progress that was made elsewhere, unless that is damaged.
   * @param {Progress} progress
   */
  resume(progress) {
    const { plan, puzzle } = this.#ready;
    const [before, stored] = [
      this.sheet,
      fromProgress(plan, puzzle.record.puzzle, progress, puzzle.key),
    ];
    if (!stored) return;
    [this.#sheets, this.#at] = [stored.sheets, stored.at];
    this.clock.reset(progress.seconds);
    this.#changed(before);
  }

  /** Stops all work, frees the engine, and never notifies again. */
  close() {
    this.#notify = () => {};
    this.#lifetime.abort();
  }

  get #ready() {
    if (!this.plan || !this.puzzle || !this.#engine) throw new Error("The puzzle is not read yet.");
    return { plan: this.plan, puzzle: this.puzzle, engine: this.#engine };
  }

  /**
   * The engine is left to judge only what is not known.
   * @param {Sheet} sheet
   * @returns {Marking | undefined}
   */
  #markingOf({ auto, complete }) {
    const { marking } = this.#options;
    return auto || (complete && marking === "auto") ? "complete" : marking;
  }

  /**
   * @param {string} entered
   * @param {number[]} masks
   */
  #inputOf(entered, masks) {
    const { plan, puzzle } = this.#ready;
    return { ...puzzle.definition, entered, candidates: marksByCell(plan.cells, masks) };
  }

  /**
   * @param {Input} input
   * @param {Beginning} beginning
   */
  async #begin(input, { progress: given, recall, auto }) {
    const engine = await engineUntil(this.#lifetime.signal);
    const puzzle = await engine.stepper(input, this.#options);
    await loadDrawing(puzzle);
    const { definition, writing, geometry } = puzzle;
    const plan = Plan.of(geometry);
    const read = (/** @type {Progress | undefined} */ progress) =>
      fromProgress(plan, definition.puzzle, progress, puzzle.key);
    const progress = [given, recall?.(puzzle.key)].find(read);
    const stored = read(progress);
    const isMarked = Object.keys(writing?.candidates ?? {}).length > 0;
    const blank = blankSheet(definition.puzzle, auto && !isMarked);
    this.#sheets = stored?.sheets ?? [
      edited(plan, definition.puzzle, blank, writing ?? null) ?? blank,
    ];
    this.#at = stored?.at ?? 0;
    this.clock.reset(progress?.seconds);
    this.#allowed = (await engine.survey(definition)).open;
    this.survey = await engine.survey({ ...definition, entered: this.sheet.filled });
    this.#engine = engine;
    this.puzzle = puzzle;
    this.plan = plan;
    this.#notify("ready");
    this.judged = this.#judge();
  }

  /** @param {Sheet} before */
  #changed(before) {
    const { filled, candidates, auto } = this.sheet;
    const isRefilled = filled !== before.filled;
    if (isRefilled) this.surveyed = this.#survey();
    if (isRefilled || candidates !== before.candidates || auto !== before.auto) {
      this.judged = this.#judge();
    }
    this.#notify("change");
    if (isRefilled && this.solved) this.#notify("solved");
  }

  #survey() {
    return this.#ask(this.#surveying, async (engine, signal) => ({
      survey: await engine.survey(this.#inputOf(this.sheet.filled, []), { signal }),
    }));
  }

  /** This needs the solution, so on a large board it can come well after the survey. */
  #judge() {
    return this.#ask(this.#judging, async (engine, signal) => {
      await this.surveyed;
      if (this.puzzle?.record.error) return {};
      const { mistakes = [], marking } = await engine.solve(this.input, {
        ...this.options,
        signal,
      });
      const isSound = marking === "complete" && mistakes.length === 0 && !signal.aborted;
      if (isSound && this.#options.marking === "auto") this.#judgedComplete = this.sheet;
      return { mistakes, reading: marking };
    });
  }

  /**
   * Takes in the engine's answer, unless a later question has replaced it.
   * @param {Latest} questions
   * @param {(engine: SudokuEngine, signal: AbortSignal) => Promise<Partial<Game>>} question
   */
  async #ask(questions, question) {
    const signal = questions.start();
    try {
      const answer = await question(this.#ready.engine, signal);
      if (signal.aborted) return;
      Object.assign(this, answer);
      this.#notify("progress");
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
