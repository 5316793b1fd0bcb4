// One puzzle and its one game, and the ways of looking at them. Going from one view to another loses nothing:
// the game is saved under its puzzle, and the place in the solution under the tab.

import { marksByCell, openCells } from "../board/position.js";
import { identityOf, withWriting } from "../elements/play/progress.js";
import { Latest } from "../engine/signals.js";
import { engine } from "../site/engine.js";
import { EXAMPLES } from "../site/examples.js";
import {
  adoptGame,
  beginAlike,
  findGame,
  GameSlot,
  isUnfinished,
  savedGames,
} from "../site/games.js";
import {
  keyOfLine,
  linkTo,
  propertiesOf,
  readLink,
  unreadLink,
  withoutImpliedPath,
  withPath,
} from "../site/link.js";
import { announce, retract } from "../site/notices.js";
import { say } from "../site/words.js";
import { complain } from "../storage/shelf.js";
import { Address } from "./address.js";
import { dailyLink } from "./daily.js";

/** @import { SudokuStepper } from "../elements/index.js" */
/** @import { Progress } from "../elements/play/progress.js" */
/** @import { PageLink, PuzzleRecord, Writing } from "../engine/types.js" */
/** @import { Listed } from "../site/games.js" */

/**
 * How a game is to be opened, beyond what its link says.
 * @typedef {object} Opening
 * @property {Writing} [writing] entries and marks to put in it, as a move
 * @property {Progress} [carried] the game that it corrects, whose notes, colours and time it keeps
 * @property {boolean} [hint] whether a hint is asked for as soon as it is open
 */

/** @type {(link: PageLink) => Partial<PageLink>} */
const optionsIn = ({ techniques, uniqueness, trim, path }) => ({
  techniques,
  uniqueness,
  trim,
  path,
});

/** @type {(link: PageLink) => string} */
const restrictionsIn = ({ techniques, uniqueness, trim }) =>
  JSON.stringify([techniques, uniqueness !== false, Boolean(trim)]);

/**
 * Whether any option is in force.
 * @param {PageLink} link
 */
export const isRestricted = ({ techniques, trim, uniqueness }) =>
  Boolean(techniques || trim || uniqueness === false);

/** @type {(link: PageLink) => PageLink} */
const puzzleIn = ({ definition, key }) => ({ definition, key });

/** @param {string} line which needs none of the engine's other readers */
const linkToLine = async (line) => /** @type {PageLink} */ (await readLink(keyOfLine(line)));

export class Views {
  /** @type {PageLink} what is on show. In play, its `writing` is where the game began */
  link = unreadLink("");
  /** @type {PuzzleRecord | undefined} its record, once it has been read */
  record;
  address = new Address();

  #stepper;
  #redraw;
  #moves = new Latest();
  /** Whether the history has moved, and the view has not yet followed. */
  #isBehind = false;
  /** Settles once it has. */
  #following = Promise.resolve();
  /** @type {GameSlot | undefined} */
  #slot;
  /** Whether the game on show is in storage, so that its address need not hold its position. */
  #isStored = false;
  /** Whether the reader last chose to play. A pasted position opens in play without changing that. */
  #likesPlay = false;
  /** Whether a hint is due as soon as the game is ready. */
  #owesHint = false;

  /**
   * @param {SudokuStepper} stepper
   * @param {() => void} redraw
   */
  constructor(stepper, redraw) {
    this.#stepper = stepper;
    this.#redraw = redraw;
    /** @type {(type: string, listener: (detail: any) => void) => void} */
    const on = (type, listener) =>
      stepper.addEventListener(type, (event) => listener(/** @type {any} */ (event).detail));
    on("ready", ({ record }) => this.#onReady(record));
    on("step", () => this.followStepper());
    on("change", ({ progress }) => this.#save(progress));
  }

  /** Shows what the address names. With none: what the tab last showed, or a game left unfinished. */
  followAddress() {
    if (location.hash && location.hash === this.address.current) return;
    this.address.forget();
    this.#isBehind = true;
    this.#following = this.#move(async (signal) => {
      const address = location.hash || this.address.last;
      const named = address && ((await dailyLink(address, signal)) ?? (await readLink(address)));
      const link = named || (await this.#firstLink());
      await this.#show(link, signal, false);
      this.#likesPlay = Boolean(link.play);
    });
  }

  /** Brings the address up to date with the element. */
  async followStepper() {
    if (!this.record || this.#isBehind) return;
    const link = this.link.play ? this.#addressed(this.link) : this.#watchedLink();
    await this.address.follow(withoutImpliedPath(link));
    this.#redraw();
  }

  /**
   * Shows a link, in a way that the browser's Back button undoes.
   * @param {PageLink} link
   */
  visit(link) {
    return this.#move((signal) => this.#show(link, signal));
  }

  /**
   * Opens a puzzle that was brought or made. It has only the options that its own link has.
   * @param {PageLink} link
   */
  open(link) {
    return this.#open(async () => link);
  }

  /**
   * Opens a position as the puzzle's game, and gives a hint on it.
   * @param {PageLink} link
   */
  openForHint(link) {
    const opening = { writing: link.writing, hint: true };
    return this.#move((signal) => this.#show({ ...link, play: true }, signal, true, opening));
  }

  /** @param {string} text a puzzle in any format */
  take(text) {
    return this.#open(() => linkTo(text));
  }

  /** @param {string} line */
  openExample(line) {
    return this.#open(() => linkToLine(line));
  }

  /**
   * Opens the puzzle on show, as the editor has left it.
   * @param {PageLink} edited
   */
  correct(edited) {
    const { link } = this;
    const { definition, writing = { entered: definition.puzzle, candidates: {} } } = edited;
    const play = link.play || Boolean(edited.writing);
    const game = this.#slot?.game;
    const opening =
      game || edited.writing ? { writing, carried: game && this.#stepper.progress } : {};
    const next = { ...puzzleIn(edited), ...optionsIn(link), play };
    return this.#move((signal) => this.#show(next, signal, true, opening));
  }

  /** @param {Listed} listed */
  resume({ game, start }) {
    adoptGame(start.key, game);
    return this.visit({ ...puzzleIn(start), play: true });
  }

  /** Goes to the game. If there is none yet, it begins from the position that was brought. */
  async play() {
    await this.#following;
    const { link } = this;
    this.#likesPlay = true;
    if (link.play) return;
    return this.#move(async (signal) => {
      const wasBrought = !link.marking && !(await findGame(link));
      const writing = wasBrought ? link.writing : undefined;
      await this.#show({ ...puzzleIn(link), ...optionsIn(link), writing, play: true }, signal);
    });
  }

  /** Goes to the solution, where the reader left it. */
  async watch() {
    await this.#following;
    const { link, address } = this;
    this.#likesPlay = false;
    if (!link.play) return;
    return this.#move(async (signal) => {
      const last = address.watched ? await readLink(address.watched.address) : null;
      // Steps that start from a position of the game are stale once the game has moved on.
      const isStale = last?.marking && (this.#slot?.game?.time ?? 0) > (address.watched?.time ?? 0);
      const isSame = last?.key === link.key && !isStale;
      const { writing, marking, bookmark } = isSame ? last : link;
      const place = { writing, marking, bookmark };
      const placed = { ...puzzleIn(link), ...place, ...optionsIn(withPath(last ?? link)) };
      await this.#show(withOptions(placed, optionsIn(link)), signal);
    });
  }

  watchFromClues() {
    return this.visit({ ...puzzleIn(this.link), ...optionsIn(this.link) });
  }

  /** Watches the steps from the player's position. */
  watchFromGame() {
    const { link } = this;
    return this.#move(async (signal) => {
      const { writing, marking = "partial" } = (await this.#stepper.playedPosition()) ?? {};
      await this.#show({ ...puzzleIn(link), ...optionsIn(link), writing, marking }, signal);
    });
  }

  /** Puts the position on show into the game, as a move. */
  takeOver() {
    const { link } = this;
    const position = this.#stepper.bookmark?.position;
    if (!position) return;
    return this.#move(async (signal) => {
      const { geometry } = await engine.survey(link.definition, { geometry: true });
      const candidates = marksByCell(geometry?.cells ?? [], position.candidates);
      const next = { ...puzzleIn(link), ...optionsIn(link), play: true };
      await this.#show(next, signal, true, { writing: { entered: position.filled, candidates } });
    });
  }

  /**
   * Changes the options, and keeps the place.
   * @param {Pick<PageLink, "techniques" | "uniqueness" | "trim" | "path">} options
   */
  restrict(options) {
    return this.visit(withOptions(this.link.play ? this.link : this.#watchedLink(), options));
  }

  /**
   * A link to the step on show, or to the player's position.
   * @returns {Promise<PageLink>}
   */
  async here() {
    const { link } = this;
    if (!link.play) return withoutImpliedPath(this.#watchedLink());
    const writing = (await this.#stepper.playedPosition())?.writing;
    return withoutImpliedPath({ ...link, writing });
  }

  /** Shows the moves that another tab has made in this game since it was last changed here. */
  catchUp() {
    if (this.#slot?.isBehind) this.#move((signal) => this.#show(this.link, signal, false));
  }

  saveTime() {
    const seconds = this.link.play ? this.#stepper.progress?.seconds : undefined;
    if (seconds !== undefined) this.#slot?.saveTime(seconds);
  }

  /** @returns {PageLink} */
  #watchedLink() {
    const { bookmark: { from, ...bookmark } = { step: 0 }, marks } = this.#stepper;
    const start = from && { writing: from, marking: /** @type {const} */ ("complete") };
    return { ...this.link, ...start, bookmark, marks: marks === "numerals" ? marks : undefined };
  }

  /**
   * As much of a link as its address holds.
   * @param {PageLink} link
   */
  #addressed(link) {
    return link.play && this.#isStored ? { ...link, writing: undefined } : link;
  }

  /** @returns {Promise<PageLink>} */
  async #firstLink() {
    const [latest] = await savedGames().catch(() => []);
    if (latest && isUnfinished(latest.game)) return { ...puzzleIn(latest.start), play: true };
    return linkToLine(EXAMPLES.easy);
  }

  /** @param {() => Promise<PageLink>} read */
  #open(read) {
    return this.#move(async (signal) => {
      const link = await read();
      const isWatched = link.bookmark || link.marking;
      const play = !isWatched && (link.play || Boolean(link.writing) || this.#likesPlay);
      this.address.forgetWatched();
      if (isRestricted(this.link) && !isRestricted(link)) announce(say("options.lifted"));
      await this.#show({ ...link, play }, signal);
    });
  }

  /**
   * Only the latest move is ever shown.
   * @param {(signal: AbortSignal) => Promise<void>} action
   */
  async #move(action) {
    const signal = this.#moves.start();
    this.#stepper.interrupt();
    try {
      await action(signal);
    } catch (error) {
      if (!signal.aborted) announce(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {PageLink} asked
   * @param {AbortSignal} signal
   * @param {boolean} isNew whether it gets an entry of its own in the history
   * @param {Opening} opening
   */
  async #show(asked, signal, isNew = true, opening = {}) {
    this.saveTime();
    const game = asked.play ? await openGame(asked, opening) : undefined;
    const link = withPath(game?.link ?? asked);
    const plain = game?.progress ? { ...link, writing: undefined } : link;
    const address = isNew ? await engine.writeLink(withoutImpliedPath(plain)) : "";
    signal.throwIfAborted();

    if (isNew) this.address.push(address, link);
    [this.link, this.record, this.#slot, this.#isBehind] = [link, undefined, game?.slot, false];
    this.#isStored = Boolean(game?.slot.game);
    this.#owesHint = Boolean(opening.hint);
    const marks = link.marks ?? this.#stepper.marks;
    Object.assign(this.#stepper, propertiesOf(link), { progress: game?.progress, marks });
    retract(say("game.replaced"));
    if (game?.progress && game.progress !== game.slot.game?.progress) {
      if (game.slot.game) announce(say("game.replaced"));
      this.#isStored = game.slot.save(game.progress);
    }
    if (link.flaw) announce(say(`link.${link.flaw}`));
    this.#redraw();
    if (isNew)
      this.#stepper.updateComplete.then(() => this.#stepper.focus({ preventScroll: true }));
  }

  /** @param {PuzzleRecord} record */
  #onReady(record) {
    this.record = record;
    const saved = this.#slot?.game?.progress;
    if (saved && saved.entered !== this.#stepper.progress?.entered) complain("damaged");
    if (this.link.play) this.followStepper();
    if (this.#owesHint) this.#stepper.hint();
    this.#owesHint = false;
    this.#redraw();
  }

  /** @param {Progress} progress */
  #save(progress) {
    const wasStored = this.#isStored;
    if (this.#slot?.isBehind) announce(say("game.split"));
    else retract(say("game.replaced"));
    this.#isStored = this.#slot?.save(progress) ?? false;
    if (this.#isStored !== wasStored) this.followStepper();
  }
}

/**
 * A link with other options, and the nearest place that they allow. With other techniques, that is whatever step comes
 * at the same position. Another path is shown whole, at the step where it has filled as many cells.
 * @param {PageLink} link
 * @param {Partial<PageLink>} options
 * @returns {PageLink}
 */
function withOptions(link, options) {
  const next = { ...link, ...options };
  const { step, position } = link.bookmark ?? {};
  if (!step) return next;
  if (restrictionsIn(next) !== restrictionsIn(link))
    return { ...next, bookmark: { step, position } };
  if (next.path === link.path) return next;
  const bookmark = { step, open: position && openCells(position) };
  return { ...next, bookmark };
}

/**
 * The one game of a link's puzzle. A position that is new to it goes in as a move, which can be undone.
 * @param {PageLink} asked
 * @param {Opening} opening
 */
async function openGame(asked, opening) {
  const found = await findGame(asked);
  const isResumed = found && (!asked.writing || beginAlike(found.start, asked));
  const definition = { ...found?.start.definition, ...asked.definition };
  const start = { definition, writing: isResumed ? found.start.writing : asked.writing };
  const slot = new GameSlot(asked.key, await engine.writeLink(start), found?.game);
  const writing = opening.writing ?? (isResumed ? undefined : asked.writing);
  const saved = found?.game.progress;
  const { carried, carried: { notes, colours } = {} } = opening;
  const written =
    writing && withWriting(saved ?? carried, definition.puzzle, { notes, colours, ...writing });
  // What is carried over an edit of the constraints must not go on naming the old puzzle.
  const progress =
    written && written !== saved
      ? { ...written, version: /** @type {const} */ (1), key: undefined, ...identityOf(asked) }
      : saved;
  return { link: { ...asked, ...start }, slot, progress };
}
