// Saved games: one record a game, which any tab may carry on.
//
// A tab also keeps its own copy. If two tabs make moves from the same record, the second to do so
// saves under a new id. So they leave two games, and neither loses a move.

import { Shelf } from "../storage/shelf.js";
import { engine } from "./engine.js";

/** @import { Progress } from "../elements/play/progress.js" */
/** @import { PageLink } from "../engine/types.js" */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} link the address of the position that play began from
 * @property {number} time when it was last changed
 * @property {Progress} progress
 */

/** @typedef {{game: SavedGame, start: PageLink}} Listed a saved game, with its link read */

/** @param {SavedGame} game */
const isSound = ({ id, link, time, progress }) =>
  [id, link, progress.puzzle, progress.entered].every((text) => typeof text === "string") &&
  typeof time === "number" &&
  !Number.isNaN(new Date(time).getTime());

/**
 * Games of both versions. A game has the version of its link, so that an older copy of the site never
 * takes a killer for a blank grid.
 */
class GameShelf {
  /** @type {Shelf<SavedGame>[]} */
  #versions;

  /**
   * @param {(game: SavedGame, name: string) => boolean} isSound
   * @param {import("../storage/shelf.js").Area} area
   */
  constructor(isSound, area) {
    this.#versions = [1, 2].map((version) => new Shelf("game", isSound, area, version));
  }

  /** @param {SavedGame} game */
  #shelfFor = ({ link }) => this.#versions[/&v=2(&|$)/.test(link) ? 1 : 0];

  /** @param {string} name */
  get = (name) => this.#versions[0].get(name) ?? this.#versions[1].get(name);

  entries = () => this.#versions.flatMap((shelf) => shelf.entries());

  /** @type {(name: string, game: SavedGame) => boolean} */
  set = (name, game) => this.#shelfFor(game).set(name, game);

  /** @param {string} name */
  setAside = (name) => this.#versions.find((shelf) => shelf.get(name))?.setAside(name);

  /** @param {string} name */
  delete(name) {
    for (const shelf of this.#versions) shelf.delete(name);
  }
}

/** By id. */
const shared = new GameShelf((game, id) => isSound(game) && game.id === id, "localStorage");
/** By the puzzle's key. */
const own = new GameShelf(isSound, "sessionStorage");
/** @type {Map<string, SavedGame>} the same for this page, which outlasts any trouble with storage */
const here = new Map();

/**
 * A shelf's games, the latest first. One whose link names no puzzle is set aside.
 * @param {GameShelf} shelf
 * @param {string} [puzzle] the givens of the only ones wanted
 * @returns {Promise<Listed[]>}
 */
async function gamesOn(shelf, puzzle) {
  const wanted = shelf.entries().filter(([, game]) => !puzzle || game.progress.puzzle === puzzle);
  const read = wanted.map(async ([id, game]) => {
    const start = await engine.readLink(game.link).catch((error) => {
      if (["load", "crash"].includes(error.kind)) throw error;
    });
    if (!start) shelf.setAside(id);
    return start ? [{ game, start }] : [];
  });
  return (await Promise.all(read)).flat().sort((a, b) => b.game.time - a.game.time);
}

export const savedGames = () => gamesOn(shared);

/** @param {SavedGame} game */
export const isUnfinished = ({ progress }) => progress.entered.includes(".");

/**
 * Whether two links begin with the same entries and marks.
 * @type {(a: PageLink, b: PageLink) => boolean}
 */
export const beginAlike = (a, b) => JSON.stringify(a.writing) === JSON.stringify(b.writing);

/**
 * The game of a link's puzzle: this tab's; or else one that began where the link does; or the latest.
 * @param {PageLink} link
 * @returns {Promise<Listed | undefined>}
 */
export async function findGame(link) {
  const { key, definition } = link;
  const ofPuzzle = async (/** @type {GameShelf} */ shelf) =>
    (await gamesOn(shelf, definition.puzzle)).filter(({ start }) => start.key === key);
  const [[kept], all] = await Promise.all([ofPuzzle(own), ofPuzzle(shared)]);
  const mine = here.get(key) ?? kept?.game;
  if (!mine) return all.find(({ start }) => link.writing && beginAlike(start, link)) ?? all[0];
  const carriedOn = all.find(({ game }) => game.id === mine.id && game.time >= mine.time);
  return carriedOn ?? { game: mine, start: (await engine.readLink(mine.link)) ?? link };
}

/**
 * Makes a saved game the one that this tab carries on with.
 * @param {string} key its puzzle's
 * @param {SavedGame} game
 */
export function adoptGame(key, game) {
  here.set(key, game);
  own.set(key, game);
}

/** Where the game on show is saved. */
export class GameSlot {
  #key;
  #link;

  /**
   * @param {string} key its puzzle's
   * @param {string} link the address of the position that play began from
   * @param {SavedGame} [game] what was saved of it before
   */
  constructor(key, link, game) {
    this.#key = key;
    this.#link = link;
    this.game = game;
  }

  /** Whether another tab has carried this game on. */
  get isBehind() {
    const { game } = this;
    return Boolean(game && (shared.get(game.id)?.time ?? 0) > game.time);
  }

  /**
   * @param {Progress} progress
   * @returns {boolean} whether it was stored
   */
  save(progress) {
    const { game: before } = this;
    const isMine = before && !this.isBehind;
    const id = isMine ? before.id : crypto.getRandomValues(new Uint32Array(2)).join("-");
    const time = Math.max(Date.now(), (before?.time ?? 0) + 1);
    this.game = { id, link: this.#link, time, progress };
    adoptGame(this.#key, this.game);
    return shared.set(id, this.game);
  }

  /**
   * Time alone makes no game, and brings back none that was deleted or carried on elsewhere.
   * @param {number} seconds
   */
  saveTime(seconds) {
    const { game } = this;
    if (!game || shared.get(game.id)?.time !== game.time) return;
    shared.set(game.id, { ...game, progress: { ...game.progress, seconds } });
  }
}

/** @param {Listed} listed */
export function deleteGame({ game: { id }, start: { key } }) {
  shared.delete(id);
  if (here.get(key)?.id === id) here.delete(key);
  for (const [name, game] of own.entries()) if (game.id === id) own.delete(name);
}

/**
 * Undoes a deletion, unless the game has been played on since.
 * @param {Listed} listed
 */
export function restoreGame({ game }) {
  if (!shared.get(game.id)) shared.set(game.id, game);
}
