// Help with one position: a hint in stages, the reason for a candidate, or a list of every step.

import { parseCell, parsePlacement } from "../../board/notation.js";
import { Walk } from "../walk/walk.js";

/** @import { EngineError } from "../../engine/index.js" */
/** @import { Input, Opening, Options, Step } from "../../engine/types.js" */
/** @import { Owner } from "../walk/panel.js" */

/** The stages of a hint, in order. After the last, it is applied. */
export const STAGES = /** @type {const} */ (["where", "technique", "reason"]);

/** @typedef {(typeof STAGES)[number] | "apply"} Reveal how far a hint may go */

/** @typedef {Owner & {reveal?: Reveal}} Host whoever shows the advice */

/**
 * The position that advice is about. A hint needs only its input.
 * @typedef {object} Subject
 * @property {Input} input
 * @property {(placement: string, signal: AbortSignal) => Promise<boolean>} [canSettle]
 * @property {(signal: AbortSignal) => Promise<{hints?: Step[]}>} [allSteps]
 */

/**
 * Whether hints may go as far as a stage.
 * @param {Reveal | undefined} reveal
 * @param {Reveal} stage
 */
export function reveals(reveal, stage) {
  const order = [...STAGES, "apply"];
  return !reveal || !order.slice(0, order.indexOf(stage)).includes(reveal);
}

export class Advice {
  /** @type {(typeof STAGES)[number]} */
  stage = "where";
  /** @type {Walk | undefined} its first step is the one on offer */
  walk;
  /** @type {Step[] | undefined} every step available, once asked for */
  steps;
  /** @type {Step | undefined} the one of those that is on show */
  chosen;
  /** @type {string | undefined} the candidate asked about */
  about;
  /** Whether the techniques allowed say nothing of that candidate. */
  unsettled = false;
  /** @type {EngineError | undefined} */
  failure;

  #subject;
  #options;
  #owner;
  #lifetime = new AbortController();

  /**
   * @param {Subject} subject
   * @param {Options} options
   * @param {Host} owner
   */
  constructor(subject, options, owner) {
    this.#subject = subject;
    this.#options = options;
    this.#owner = owner;
  }

  get error() {
    return this.failure ?? this.walk?.error;
  }

  get busy() {
    return !this.error && !this.unsettled && (this.walk?.busy ?? !this.steps);
  }

  get mistakes() {
    return this.walk?.stepper?.record.mistakes ?? [];
  }

  /** The step on offer. */
  get step() {
    return this.walk?.view?.outer.step ?? undefined;
  }

  /** What the hint's button leads to, unless there is nothing more or the site allows no more. */
  get next() {
    if (!this.step && this.mistakes.length === 0) return undefined;
    const next = (this.step && STAGES[STAGES.indexOf(this.stage) + 1]) || "apply";
    return reveals(this.#owner.reveal, next) ? next : undefined;
  }

  /** Whether there is more, which the site does not allow. */
  get withheld() {
    return !this.next && Boolean(this.step || this.mistakes.length > 0);
  }

  /** What applying the advice does to a grid. */
  get changes() {
    const { geometry, record } = this.walk?.stepper ?? {};
    /** @type {(action: string, placements?: string[]) => {action: string, at: string}[]} */
    const each = (action, placements = []) => placements.map((at) => ({ action, at }));
    const wasEntered = (/** @type {string} */ at) => record?.entered?.includes(at);
    return [
      ...each("erase", this.mistakes.filter(wasEntered)),
      ...each(
        "restore",
        this.mistakes.filter((at) => !wasEntered(at)),
      ),
      ...each("discard", this.step?.discard),
      ...each("place", this.step?.place),
    ].map(({ action, at }) => {
      const { cell, digit } = parsePlacement(at);
      return {
        action,
        cell,
        digit,
        ...parseCell(cell),
        index: geometry?.cells.indexOf(cell) ?? -1,
      };
    });
  }

  hint() {
    this.#open({ hint: true });
  }

  /** Shows the next stage, if that is what comes next. */
  advance() {
    const { next } = this;
    if (!next || next === "apply") return;
    this.stage = next;
    this.#owner.notify();
    this.#announce();
  }

  /**
   * Moves among the parts of the step by key.
   * @param {string} key
   * @returns {boolean} whether the key means anything here
   */
  steer(key) {
    if (!this.walk?.view?.cursor.path.length) return false;
    if (key === "ArrowRight") this.shift(1);
    else if (key === "ArrowLeft") this.shift(-1);
    else if (key === "Escape") this.walk.leave();
    else return false;
    return true;
  }

  /** @param {EngineError} error */
  fail(error) {
    this.failure = error;
    this.#owner.notify();
    this.#owner.emit("error", { error });
  }

  /** @param {string} placement */
  why(placement) {
    this.about = placement;
    this.stage = "reason";
    this.#attempt(async (signal) => {
      this.unsettled = !(await this.#subject.canSettle?.(placement, signal));
      if (!this.unsettled && !signal.aborted) this.#open({ about: placement });
    });
  }

  /** With no step to list, a hint says why: there is a mistake, or only a forcing step is left. */
  listAll() {
    this.stage = "reason";
    this.#attempt(async (signal) => {
      this.steps = (await this.#subject.allSteps?.(signal))?.hints ?? [];
      if (this.steps.length > 0) this.choose(this.steps[0]);
      else this.hint();
    });
  }

  /** @param {Step} step */
  choose(step) {
    this.chosen = step;
    this.#open({ first: step.technique, results: [...step.place, ...step.discard] });
  }

  /**
   * Moves among the parts of the step. Going past either end comes out.
   * @param {-1 | 1} by
   */
  shift(by) {
    const { cursor, siblings = [] } = this.walk?.view ?? {};
    const index = cursor?.path.at(-1);
    if (!cursor || index === undefined) return;
    if (siblings[index + by])
      this.walk?.goTo({ ...cursor, path: cursor.path.with(-1, index + by) });
    else this.walk?.leave();
  }

  close() {
    this.#lifetime.abort();
    this.walk?.close();
  }

  /** @param {Opening} opening */
  #open(opening) {
    if (this.#lifetime.signal.aborted) return;
    this.walk?.close();
    const options = { ...this.#options, trim: false, ...opening };
    let first = true;
    const walk = new Walk(this.#subject.input, options, { step: 1 }, (change) => {
      const { notify, emit } = this.#owner;
      notify();
      if (change === "ready") emit(change, { record: walk.stepper?.record });
      if (change === "error") emit(change, { error: walk.error });
      if (change !== "view") return;
      this.#announce(first);
      first = false;
    });
    walk.listed = false;
    this.walk = walk;
    this.#owner.notify();
  }

  /** @param {boolean} staged whether a stage is new, rather than a part of the step */
  #announce(staged = true) {
    const { stepper, view } = this.walk ?? {};
    const { stage, step, mistakes } = this;
    const { emit } = this.#owner;
    if (!view) return;
    if (mistakes.length > 0) return emit("mistake", { mistakes, text: stepper?.status.text });
    if (view.outcome === "solved") return emit("solved", { solution: view.position.filled });
    if (staged) emit("hint", { stage, step: step ?? null });
    if (step && stage === "reason") emit("step", { ...view.cursor, step: view.step });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} action */
  async #attempt(action) {
    const { signal } = this.#lifetime;
    try {
      await action(signal);
    } catch (error) {
      if (!signal.aborted) this.fail(/** @type {EngineError} */ (error));
    }
    if (!signal.aborted) this.#owner.notify();
  }
}
