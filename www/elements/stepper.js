import { adoptStyles, html, LitElement } from "lit";
import { boardStyles } from "../board/styles.js";
import { theme } from "../style/theme.js";
import { elementWords } from "../words/elements.js";
import { speaker } from "../words/say.js";
import { loadError, optionsOf } from "./options.js";
import { createFollower } from "./walk/scrolling.js";
import { stepperStyles } from "./walk/styles.js";
import { Walk } from "./walk/walk.js";
import { drawStepper } from "./watch/view.js";

/** @import { PropertyValues } from "lit" */
/** @import { Look } from "../board/board.js" */
/** @import { Notation } from "../board/notation.js" */
/** @import { Input, Options } from "../engine/types.js" */
/** @import { Catalogue } from "../words/say.js" */
/** @import { Bookmark } from "./walk/bookmark.js" */
/** @import { Reveal } from "./advice/advice.js" */
/** @import { Player } from "./play/player.js" */
/** @import { Progress } from "./play/sheet.js" */
/** @import { Command, Screen } from "./watch/view.js" */

/** @type {Record<string, Command>} */
const KEYS = {
  ArrowRight: "next",
  ArrowLeft: "previous",
  Home: "first",
  End: "last",
  " ": "play",
  Enter: "enter",
  Escape: "leave",
};

/** Changing one of these starts the puzzle afresh. */
const PUZZLE = ["puzzle", "layout", "regions"];
/** Changing one of these starts the steps afresh, but a player carries on. */
const METHOD = ["techniques", "maxRating", "uniqueness", "trim"];
/** Changing one of these words the same step anew. */
const WORDING = ["notation", "messages"];

/**
 * A puzzle's solution, one step at a time; or with `playable`, a puzzle to solve, with hints.
 * @element sudoku-stepper
 * @fires ready - the puzzle has been read
 * @fires step - another step, or part of one, is on show
 * @fires change - the player has written something
 * @fires hint - a stage of a hint is on show
 * @fires mistake - the player's mistakes are on show, in place of a hint
 * @fires apply - the player takes a hint's step, or has the mistakes put right
 * @fires solved - the solved grid is on show
 * @fires error - the puzzle could not be read, or the engine failed
 * @csspart board - the drawing
 * @csspart controls - the row of buttons
 * @csspart button - the main button
 * @csspart explanation - the panel of words
 * @csspart legend - the key to the highlights
 * @csspart key - the key to the candidates
 * @csspart steps - the list of steps
 * @csspart chart - the chart of the steps' difficulty
 * @csspart tools - the player's digits and tools
 * @cssprop --sudoku-accent - buttons and entered digits
 * @cssprop --sudoku-surface - the background of the panels and the board
 * @cssprop --sudoku-ink - text
 * @cssprop --sudoku-font - the font family
 * @cssprop --sudoku-board-size - the most that the board may measure
 */
export class SudokuStepper extends LitElement {
  static styles = [theme, boardStyles, stepperStyles];
  static shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  static properties = {
    puzzle: {},
    layout: {},
    regions: {},
    techniques: {},
    maxRating: { type: Number, attribute: "max-rating" },
    uniqueness: { converter: (/** @type {string | null} */ text) => text !== "false" },
    trim: { type: Boolean },
    playable: { type: Boolean },
    reveal: {},
    lessons: {},
    covers: { type: Boolean },
    step: { type: Number },
    marks: { reflect: true, useDefault: true },
    notation: {},
    messages: { attribute: false },
  };

  /** @type {Walk | undefined} */
  #walk;
  /** @type {Bookmark | undefined} where the next walk begins */
  #pending;
  /** @type {Bookmark | undefined} where this puzzle's walk was when the element left the document */
  #parked;
  /** @type {Player | undefined} */
  #player;
  /** @type {Progress | undefined} where the next game begins */
  #resumed;
  /** @type {typeof import("./play/player.js") | undefined} the playable mode's code, once loaded */
  #playCode;
  /** @type {Error | undefined} why it could not be */
  #playFault;
  #zoom = 1;
  /** @type {Look | undefined} */
  #look;
  /** @type {string | undefined} */
  #lit;
  #playing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #follow = createFollower();

  constructor() {
    super();
    /** @type {Input | undefined} the puzzle, as text or as `{puzzle, entered, candidates}` */
    this.puzzle = undefined;
    /** @type {string | undefined} `x`, `windoku`, `jigsaw` or `samurai` */
    this.layout = undefined;
    /** @type {string | undefined} a jigsaw's regions, one letter a cell */
    this.regions = undefined;
    /** @type {string | undefined} the ids of the techniques allowed, with spaces or commas between */
    this.techniques = undefined;
    /** @type {number | undefined} the rating of the hardest technique allowed */
    this.maxRating = undefined;
    /** Whether steps may assume that the puzzle has one solution. */
    this.uniqueness = true;
    /** Whether to leave out the steps that nothing later depends on. */
    this.trim = false;
    /** Whether the reader solves the puzzle, with hints, in place of watching it solved. */
    this.playable = false;
    /** @type {Reveal} how far a hint may go */
    this.reveal = "apply";
    /** @type {string | undefined} an address that, with a technique's id added, is that of its lesson */
    this.lessons = undefined;
    /** Whether steps are shown as Premises and Conclusions where they can be. */
    this.covers = false;
    /** @type {number | undefined} the step to open at */
    this.step = undefined;
    /** @type {"dots" | "numerals"} how candidates are drawn */
    this.marks = "dots";
    /** @type {Notation} how cells are named */
    this.notation = "r4c7";
    /** @type {Catalogue | undefined} wording to use in place of the English, by message id */
    this.messages = undefined;
  }

  /**
   * The place on show, as plain data. Setting it goes back there, in any later version too.
   * @returns {Bookmark | undefined}
   */
  get bookmark() {
    const view = this.#walk?.view;
    if (this.#pending || !view) return this.#pending ?? this.#parked;
    const { cursor, outer } = view;
    const technique = outer.step?.technique;
    return { step: cursor.number, path: cursor.path, position: outer.position, technique };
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
    return this.#resumed ?? this.#player?.game.progress;
  }

  set progress(progress) {
    this.#closeGame();
    this.#resumed = progress;
    this.requestUpdate();
  }

  /** Shows the next step. */
  async next() {
    await (await this.#ready())?.next();
  }

  /** Shows the step before. */
  async back() {
    await (await this.#ready())?.back();
  }

  /**
   * Shows a step. 0 is the start, and anything past the last step is the end.
   * @param {number} number
   */
  async goTo(number) {
    await (await this.#ready())?.goTo({ number, path: [] });
  }

  /**
   * Acts on a key that was pressed outside the element, for a page that wants it to have them all.
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key means anything here
   */
  press(event) {
    if (this.playable) return this.#player?.press(event) || this.#returnToGrid(event);
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const command = KEYS[key];
    if (!command || altKey || ctrlKey || metaKey || shiftKey) return false;
    if (command === "leave" && !this.#walk?.view?.cursor.path.length) return false;
    this.#run(command);
    return true;
  }

  /**
   * An arrow key that is pressed on a button goes back to the player's cell.
   * @param {KeyboardEvent} event
   */
  #returnToGrid({ key, altKey, metaKey }) {
    const cell = this.renderRoot.querySelector('[role="gridcell"][tabindex="0"]');
    if (!key.startsWith("Arrow") || altKey || metaKey || !(cell instanceof SVGElement))
      return false;
    cell.focus();
    return true;
  }

  connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#parked = this.bookmark;
    this.#close();
    this.#parkGame();
  }

  /** @param {PropertyValues} changed */
  willUpdate(changed) {
    const anyOf = (/** @type {string[]} */ names) => names.some((name) => changed.has(name));
    if (anyOf([...WORDING, "marks"])) this.#look = undefined;
    if (anyOf(PUZZLE)) this.#closeGame();
    else if (anyOf([...METHOD, ...WORDING, "playable", "reveal"])) this.#parkGame();
    if (anyOf([...PUZZLE, ...METHOD]) || (changed.has("step") && !this.#walk?.view)) {
      this.#parked = undefined;
      this.#pending ??= { step: this.step ?? 0 };
    } else if (changed.has("step")) this.goTo(this.step ?? 0);
    else if (anyOf(WORDING) && this.#walk)
      this.#pending = this.bookmark ?? { step: this.step ?? 0 };
    if (!this.isConnected) return;
    if (this.playable) this.#openGame();
    else if (this.#pending || !this.#walk) this.#open();
  }

  render() {
    this.#look ??= {
      numerals: this.marks === "numerals",
      notation: this.notation,
      say: speaker(this.messages, elementWords),
    };
    /** @type {Screen} */
    const screen = {
      walk: this.#walk,
      look: this.#look,
      messages: this.messages,
      lessons: this.lessons,
      zoom: this.#zoom,
      zoomIn: () => {
        this.#zoom = (this.#zoom % 3) + 1;
        this.requestUpdate();
      },
      playing: this.#playing,
      asCover: this.covers,
      lit: this.#lit,
      run: (command) => this.#run(command),
      jump: (cursor) => {
        this.#play(false);
        this.#walk?.goTo(cursor);
      },
      light: (rule) => {
        this.#lit = rule;
        this.requestUpdate();
      },
      showCover: (asCover) => {
        this.covers = asCover;
      },
      showMarks: (marks) => {
        this.marks = marks;
      },
    };
    const { say } = this.#look;
    if (this.playable && this.puzzle && !this.#player) {
      return html`<p role="status">${this.#playFault?.message ?? say("ui.loading")}</p>`;
    }
    return html`<div class="stepper ${this.#player ? "playing" : ""}" role="group" tabindex="0"
      aria-label=${say(this.#player ? "ui.game" : "ui.stepper")}
      @keydown=${this.#onKey}>${this.#player?.draw(screen) ?? drawStepper(screen)}</div>`;
  }

  /** @param {PropertyValues} changed */
  update(changed) {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    // A button that goes away with its step must not take the keys with it.
    if (focused && !focused.isConnected) this.focus({ preventScroll: true });
    this.#follow(this.renderRoot);
  }

  async #ready() {
    await this.updateComplete;
    await this.#walk?.opening;
    return this.#walk;
  }

  /** @returns {Options} */
  get #options() {
    return { ...optionsOf(this), trim: Boolean(this.trim) };
  }

  #openGame() {
    this.#parked = this.bookmark;
    this.#close();
    if (this.#player || !this.puzzle) return;
    if (!this.#playCode) return void this.#loadPlayCode();
    const player = new this.#playCode.Player(
      this.puzzle,
      this.#options,
      this.#resumed,
      (change) => {
        const { puzzle, progress, error } = change === "progress" ? {} : player.game;
        if (change === "ready") this.#resumed = undefined;
        this.requestUpdate();
        if (change === "ready") this.#emit(change, { record: puzzle?.record });
        if (change === "change") this.#emit(change, { progress });
        if (change === "solved") this.#emit(change, { solution: progress?.entered });
        if (change === "error") this.#emit(change, { error });
      },
    );
    player.reveal = this.reveal;
    player.emit = (type, detail) => this.#emit(type, detail);
    this.#player = player;
  }

  async #loadPlayCode() {
    if (this.#playFault) return;
    try {
      this.#playCode = await import("./play/player.js");
      const root = /** @type {ShadowRoot} */ (this.renderRoot);
      adoptStyles(root, [...SudokuStepper.styles, this.#playCode.playStyles]);
    } catch (cause) {
      this.#playFault = loadError(cause, this.messages);
      this.#emit("error", { error: this.#playFault });
    }
    this.requestUpdate();
  }

  /** Closes the game, and keeps the player's work for the next. */
  #parkGame() {
    this.#resumed = this.progress;
    this.#closeGame();
  }

  #closeGame() {
    this.#player?.close();
    this.#player = undefined;
  }

  #open() {
    this.#close();
    if (!this.puzzle) return;
    const options = this.#options;
    const bookmark = this.#pending ?? this.#parked ?? { step: this.step ?? 0 };
    this.#pending = undefined;
    this.#parked = undefined;
    this.#walk = new Walk(this.puzzle, options, bookmark, (change) => this.#onChange(change));
  }

  #close() {
    this.#play(false);
    this.#walk?.close();
    this.#walk = undefined;
  }

  /** @param {"ready" | "view" | "error" | "progress"} change */
  #onChange(change) {
    const { stepper, view, error } = this.#walk ?? {};
    this.requestUpdate();
    if (change === "ready") this.#emit("ready", { record: stepper?.record });
    if (change === "error") {
      this.#play(false);
      this.#emit("error", { error });
    }
    if (change !== "view" || !view) return;
    this.#lit = undefined;
    this.#play(this.#playing && !view.outcome);
    this.#emit("step", { ...view.cursor, step: view.step });
    if (view.outcome === "solved") this.#emit("solved", { solution: view.position.filled });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /**
   * While playing, each step stays for about as long as it takes to take in.
   * @param {boolean} playing
   */
  #play(playing) {
    this.#playing = playing;
    clearTimeout(this.#timer);
    if (!playing) return;
    const single = this.#walk?.view?.step?.proof?.kind === "single";
    this.#timer = setTimeout(() => this.#walk?.next(), single ? 1100 : 3000);
  }

  /** @param {Command} command */
  async #run(command) {
    const playing = command === "play" && !this.#playing;
    const walk = this.#walk;
    // A press that comes while the puzzle is being read still counts.
    if (!walk?.view) await walk?.opening;
    if (!walk || walk !== this.#walk) return;
    this.#play(playing && walk.walkable && !walk.view?.outcome);
    this.requestUpdate();
    const moves = {
      first: () => walk.goTo({ number: 0, path: [] }),
      previous: () => walk.back(),
      play: () => this.#playing && walk.next(),
      next: () => walk.next(),
      last: () => walk.goTo({ number: Infinity, path: [] }),
      enter: () => walk.enter(),
      leave: () => walk.leave(),
      retry: () => walk.retry(),
    };
    moves[command]();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // Space and Enter belong to a focused button.
    const onControl = event.target instanceof Element && event.target.closest("button, summary, a");
    if (onControl && (event.key === " " || event.key === "Enter")) return;
    if (this.press(event)) event.preventDefault();
  }
}
