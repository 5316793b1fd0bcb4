// Help with one position: a hint in stages, the reason for a candidate, or a list of every step.

import { Walk } from "../walk.js";

/** @import { EngineError } from "../../engine/index.js" */
/** @import { Options, Step } from "../../engine/types.js" */
/** @import { Game } from "./game.js" */

/** The stages of a hint, in order. After the last, it is applied. */
export const STAGES = /** @type {const} */ (["where", "technique", "reason"]);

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

  #game;
  #options;
  #notify;
  #lifetime = new AbortController();

  /**
   * @param {Game} game
   * @param {Options} options
   * @param {() => void} notify
   */
  constructor(game, options, notify) {
    this.#game = game;
    this.#options = options;
    this.#notify = notify;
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

  hint() {
    this.#open({ hint: true });
  }

  /** @param {string} placement */
  why(placement) {
    this.about = placement;
    this.stage = "reason";
    this.#attempt(async (signal) => {
      this.unsettled = !(await this.#game.canSettle(placement, signal));
      if (!this.unsettled && !signal.aborted) this.#open({ about: placement });
    });
  }

  /** With no step to list, a hint says why: there is a mistake, or only a forcing step is left. */
  listAll() {
    this.stage = "reason";
    this.#attempt(async (signal) => {
      this.steps = (await this.#game.allSteps(signal)).hints ?? [];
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

  /** @param {Options} opening */
  #open(opening) {
    if (this.#lifetime.signal.aborted) return;
    this.walk?.close();
    const options = { ...this.#options, trim: false, ...opening };
    this.walk = new Walk(this.#game.input, options, { step: 1 }, this.#notify);
    this.walk.listed = false;
    this.#notify();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} action */
  async #attempt(action) {
    const { signal } = this.#lifetime;
    try {
      await action(signal);
    } catch (error) {
      this.failure = /** @type {EngineError} */ (error);
    }
    if (!signal.aborted) this.#notify();
  }
}
