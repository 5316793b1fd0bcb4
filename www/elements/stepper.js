import { html } from "lit";
import { elementWords } from "../words/elements.js";
import { speaker } from "../words/say.js";
import { baseStyles, emitFrom, loadInto, optionsOf, puzzleOf, SudokuElement } from "./base.js";
import { notLoaded } from "./walk/load-drawing.js";
import { createViewer } from "./walk/panel.js";
import { watchStyles } from "./watch/styles.js";
import { drawWatcher } from "./watch/view.js";
import { Watcher } from "./watch/watcher.js";

/** @import { PropertyValues } from "lit" */
/** @import { Look } from "../board/board.js" */
/** @import { Input } from "../engine/types.js" */
/** @import { Player } from "./play/player.js" */
/** @import { Bookmark } from "./walk/bookmark.js" */
/** @import { Owner } from "./walk/panel.js" */
/** @import { Settings } from "./play/settings.js" */
/** @import { Progress } from "./play/progress.js" */

/** Changing one of these starts the puzzle afresh. */
const PUZZLE = ["puzzle", "layout", "regions", "constraints"];
/** Changing one of these starts the steps afresh, but a player carries on. */
const METHOD = ["techniques", "maxRating", "uniqueness", "trim", "marking", "path"];
/** Changing one of these words the same step anew. */
const WORDING = ["notation", "messages"];

/**
 * A puzzle's solution, one step at a time; or with `playable`, a puzzle to solve, with hints.
 * @element sudoku-stepper
 * @fires change - the player has written something
 * @fires settings - the player has changed a setting
 * @slot start - shown before the first step
 * @slot mistakes - shown when the position to be watched has a mistake
 * @csspart title - the level and date of a daily puzzle
 * @csspart key - the key to the candidates
 * @csspart steps - the list of steps
 * @csspart outline - the list of key steps
 * @csspart chart - the chart of the steps' difficulty
 * @csspart tools - the player's digits and tools
 */
export class SudokuStepper extends SudokuElement {
  static styles = [...baseStyles, watchStyles];
  static properties = {
    puzzle: {},
    trim: { type: Boolean },
    playable: { type: Boolean },
    daily: {},
    keep: { type: Boolean },
    covers: { type: Boolean },
    step: { type: Number },
    marks: { reflect: true, useDefault: true },
  };

  /** @type {Watcher | undefined} */
  #watcher;
  /** @type {Bookmark | undefined} where the next walk begins */
  #pending;
  /** @type {Bookmark | undefined} where this puzzle's walk was when it was last closed */
  #parked;
  /** @type {Player | undefined} */
  #player;
  /** @type {Progress | undefined} where the next game begins */
  #resumed;
  /** @type {Partial<Settings> | undefined} those of the next game */
  #settings;
  /** @type {{code?: typeof import("./play/player.js"), error?: Error} | undefined} once asked for */
  #playMode;
  /** @type {{code?: typeof import("./watch/list.js")} | undefined} once asked for */
  #list;
  /** @type {AbortController | undefined} for as long as the day's puzzle is wanted */
  #today;
  /** @type {Error | undefined} why there is no puzzle of the day */
  #dailyError;
  /** @type {Look | undefined} */
  #look;
  /** Whether the list has the key steps alone. */
  #isOutlined = false;
  #viewer = createViewer(() => this.requestUpdate());
  /** @type {((root: ParentNode) => void) | undefined} it comes with the list, or with the playable mode */
  #follow;
  /** @type {Owner} */
  #owner = {
    notify: () => this.requestUpdate(),
    emit: (type, detail) => {
      // The name that was pointed at has gone, and says nothing as it goes.
      this.#viewer.lit = undefined;
      emitFrom(this, type, detail);
    },
  };

  constructor() {
    super();
    /** @type {Input | undefined} the puzzle, as text or as `{puzzle, entered, candidates}` */
    this.puzzle = undefined;
    /** Whether to leave out the steps that nothing later depends on. */
    this.trim = false;
    /** Whether the reader solves the puzzle, with hints, in place of watching it solved. */
    this.playable = false;
    /** @type {string | undefined} a level or a style, or both: `puzzle` becomes that one of today's */
    this.daily = undefined;
    /** Whether the player's game and settings are stored, and outlast a reload. */
    this.keep = false;
    /** Whether steps are shown as Premises and Conclusions where they can be. */
    this.covers = false;
    /** @type {number | undefined} the step to open at */
    this.step = undefined;
    /** @type {"dots" | "numerals"} how candidates are drawn */
    this.marks = "dots";
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("click", (event) => this.#onClick(event), { capture: true });
  }

  /**
   * The place on show, as plain data. Setting it goes back there, in any later version too.
   * @returns {Bookmark | undefined}
   */
  get bookmark() {
    return this.#pending ?? this.#watcher?.bookmark ?? this.#parked;
  }

  set bookmark(bookmark) {
    this.#pending = bookmark ?? { step: 0 };
    this.requestUpdate();
  }

  /**
   * What the player has written, as plain data. Setting it carries on from there.
   * @returns {Progress | undefined}
   */
  get progress() {
    return this.#player?.game.progress ?? this.#resumed;
  }

  set progress(progress) {
    this.#closeGame();
    this.#resumed = progress;
    this.requestUpdate();
  }

  /**
   * How the player likes to play, as plain data. It holds from one puzzle to the next.
   * @returns {Partial<Settings> | undefined}
   */
  get settings() {
    return this.#player?.settings ?? this.#settings;
  }

  set settings(settings) {
    this.#parkGame();
    this.#settings = settings;
    this.requestUpdate();
  }

  /**
   * The player's entries and marks as they are on show.
   * @internal
   */
  async playedPosition() {
    return this.#player?.position();
  }

  /**
   * Drops whatever was asked for and is not yet on show, because something else is about to be.
   * @internal
   */
  interrupt() {
    this.#watcher?.walk.stay();
    this.#player?.dismiss();
    this.pause();
  }

  /**
   * Gives the player a hint, as its button does.
   * @internal
   */
  hint() {
    this.#player?.hint();
  }

  /** Stops the steps from going on by themselves. */
  pause() {
    this.#watcher?.pause();
  }

  /** Shows the next step. */
  async next() {
    await this.#currentWatcher()?.run("next");
  }

  /** Shows the next key step: the next one in the solution's outline. After the last, it does nothing. */
  async nextKeyStep() {
    await this.#currentWatcher()?.run("key");
  }

  /** Shows the step before. */
  async back() {
    await this.#currentWatcher()?.run("previous");
  }

  /**
   * Shows a step. 0 is the start, and anything past the last step is the end.
   * @param {number} number
   */
  async goTo(number) {
    await this.#currentWatcher()?.jump({ number, path: [] });
  }

  connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#parkWalk();
    this.#parkGame();
    this.#today?.abort();
  }

  /** @param {PropertyValues} changed */
  willUpdate(changed) {
    const anyOf = (/** @type {string[]} */ names) => names.some((name) => changed.has(name));
    const step = this.step ?? 0;
    if (anyOf(["daily", "layout", "regions"]) || this.#today?.signal.aborted) this.#openDaily();
    if (anyOf([...WORDING, "marks"])) this.#look = undefined;
    if (anyOf(PUZZLE)) this.#closeGame();
    else if (anyOf([...METHOD, ...WORDING, "playable", "reveal", "keep"])) this.#parkGame();
    if (anyOf([...PUZZLE, ...METHOD]) || (changed.has("step") && !this.#watcher?.bookmark)) {
      this.#pending ??= { step };
    } else if (anyOf(WORDING)) this.#pending = changed.has("step") ? { step } : this.bookmark;
    else if (changed.has("step")) this.#watcher?.jump({ number: step, path: [] });
    if (!this.isConnected) return;
    if (this.playable) this.#openGame();
    else if (this.#pending || !this.#watcher) this.#openWalk();
  }

  render() {
    this.#look ??= {
      numerals: this.marks === "numerals",
      notation: this.notation,
      say: speaker(this.messages, elementWords),
    };
    const { say } = this.#look;
    const [watcher, player] = [this.#watcher, this.#player];
    if (puzzleOf(this) ? this.playable && !player : this.#today) {
      const error = this.#dailyError ?? this.#playMode?.error;
      return html`<p role="status">${error?.message ?? say("ui.loading")}</p>`;
    }
    const panel = {
      ...this.#viewer,
      look: this.#look,
      lessons: this.lessons,
      asCover: this.covers,
      showCover: (/** @type {boolean} */ covers) => Object.assign(this, { covers }),
    };
    const content =
      player?.draw(panel) ??
      drawWatcher(
        {
          ...panel,
          walk: watcher?.walk,
          playing: Boolean(watcher?.playing),
          outlined: this.#isOutlined,
          showOutline: (isOutlined) => {
            this.#isOutlined = isOutlined;
            this.requestUpdate();
          },
          run: (command) => watcher?.run(command),
          jump: (cursor) => watcher?.jump(cursor),
          showMarks: (marks) => Object.assign(this, { marks }),
        },
        this.#list?.code?.drawList,
      );
    const { title } = /** @type {{title?: string}} */ ((this.#today && this.puzzle) ?? {});
    return html`${title && html`<p part="title"><b>${title}</b></p>`}<div class="stepper ${player ? "playing" : ""}" role="group" tabindex="0"
      aria-label=${say(player ? "ui.game" : "ui.stepper")}>${content}</div>`;
  }

  /** @param {PropertyValues} changed */
  update(changed) {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    // A button that goes away with its step must not take the keys with it.
    if (focused && !focused.isConnected) this.focus({ preventScroll: true });
    this.#follow ??= (this.#list?.code ?? this.#playMode?.code)?.createFollower();
    this.#follow?.(this.renderRoot);
  }

  /** A move is for the puzzle that was set when it was asked for, and for no later one. */
  #currentWatcher() {
    if (this.isConnected) this.performUpdate();
    return this.#watcher;
  }

  get #options() {
    return { ...optionsOf(this), trim: Boolean(this.trim) };
  }

  async #openDaily() {
    this.#today?.abort();
    if (!this.isConnected) return;
    this.#today = this.#dailyError = undefined;
    if (typeof this.daily !== "string") return;
    this.#today = new AbortController();
    const { signal } = this.#today;
    this.puzzle = undefined;
    try {
      const { dailyPuzzle } = await import("./daily.js").catch(notLoaded);
      const puzzle = await dailyPuzzle(this, signal);
      if (!signal.aborted) this.puzzle = puzzle;
    } catch (error) {
      if (signal.aborted) return;
      this.#dailyError = /** @type {Error} */ (error);
      emitFrom(this, "error", { error });
      this.requestUpdate();
    }
  }

  #openWalk() {
    const bookmark = this.bookmark ?? { step: this.step ?? 0 };
    this.#parkWalk();
    const puzzle = puzzleOf(this);
    if (!puzzle) return;
    [this.#pending, this.#parked] = [undefined, bookmark];
    this.#watcher = new Watcher(puzzle, this.#options, bookmark, this.#owner);
    if (!this.#list) this.#loadList();
  }

  async #loadList() {
    this.#list = {};
    this.#list = await loadInto(this, import("./watch/list.js"));
    this.requestUpdate();
  }

  /** Closes the walk, and keeps its place for the next. */
  #parkWalk() {
    this.#parked = this.bookmark;
    this.#watcher?.close();
    this.#watcher = undefined;
  }

  #openGame() {
    this.#parkWalk();
    const puzzle = puzzleOf(this);
    if (this.#player || !puzzle) return;
    if (!this.#playMode) this.#loadPlayMode();
    const Player = this.#playMode?.code?.Player;
    const owner = { ...this.#owner, reveal: this.reveal };
    const stored = { progress: this.#resumed, settings: this.#settings, keep: this.keep };
    this.#player = Player && new Player(puzzle, this.#options, stored, owner);
  }

  async #loadPlayMode() {
    this.#playMode = {};
    this.#playMode = await loadInto(this, import("./play/player.js"));
    this.requestUpdate();
  }

  /** Closes the game, and keeps the player's work for the next. */
  #parkGame() {
    const { progress } = this;
    this.#closeGame();
    this.#resumed = progress;
  }

  /** Progress that no game has read yet may be meant for the next puzzle, and stays. */
  #closeGame() {
    if (this.#player?.game.plan) this.#resumed = undefined;
    this.#settings = this.settings;
    this.#player?.close();
    this.#player = undefined;
  }

  /**
   * A button that a pointer has pressed does not keep the focus, or Space and Enter would press it again.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const isButton = (/** @type {EventTarget} */ target) =>
      target instanceof Element && target.matches("button:not([data-rule]), summary");
    if (event.detail === 0 || !event.composedPath().some(isButton)) return;
    /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(".stepper"))?.focus({
      preventScroll: true,
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (target.matches("select")) return;
    // Space and Enter belong to a button that the keyboard has gone to.
    if (target.matches("button, summary, a") && [" ", "Enter"].includes(event.key)) return;
    const used = this.#watcher?.press(event) ?? this.#player?.press(event, this.renderRoot);
    if (used) event.preventDefault();
  }
}
