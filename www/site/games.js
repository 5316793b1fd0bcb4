// Saved games. A tab keeps its own copy for reloads, and writes to a shared record that no other tab
// writes to. So two tabs at one puzzle leave two games, and neither loses a move.

import { readLink } from "./link.js";
import { Shelf } from "./storage.js";

/** @import { Progress } from "../elements/play/progress.js" */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} link the address of the position that play began from
 * @property {number} time when it was last changed
 * @property {Progress} progress
 */

/** @param {SavedGame} game */
const isSound = ({ id, link, time, progress }) =>
  [id, link, progress.puzzle, progress.entered].every((text) => typeof text === "string") &&
  typeof time === "number" &&
  !Number.isNaN(new Date(time).getTime()) &&
  Boolean(readLink(link));

/** @type {Shelf<SavedGame>} by id */
const shared = new Shelf("game", (game, id) => isSound(game) && game.id === id);
/** @type {Shelf<SavedGame>} by link */
const own = new Shelf("game", isSound, "sessionStorage");
/** @type {Map<string, SavedGame>} this page's games by link, which outlast any trouble with storage */
const here = new Map();
/** @type {Set<string>} the ids that this page has made */
const made = new Set();

/** Every saved game, the latest first. */
export const savedGames = () =>
  shared
    .entries()
    .map(([, game]) => game)
    .sort((a, b) => b.time - a.time);

/** @param {SavedGame} game */
export const isUnfinished = ({ progress }) => progress.entered.includes(".");

/**
 * This tab's game of a puzzle, or else the latest of any tab's.
 * @param {string} link
 */
export const loadGame = (link) =>
  here.get(link) ?? own.get(link) ?? savedGames().find((game) => game.link === link);

/**
 * Makes a saved game the one that this tab carries on with.
 * @param {SavedGame} game
 */
export function adoptGame(game) {
  here.set(game.link, game);
  own.set(game.link, game);
}

/**
 * The first save of a page takes a new id, since a duplicated tab starts with its original's. The
 * record that it grew out of goes only if nobody has changed it since.
 * @param {string} link
 * @param {Progress} progress
 */
export function saveGame(link, progress) {
  const before = here.get(link) ?? own.get(link);
  const fresh = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const id = before && made.has(before.id) ? before.id : fresh;
  const game = { id, link, time: Date.now(), progress };
  made.add(id);
  adoptGame(game);
  const stored = shared.set(id, game);
  if (stored && before && before.id !== id && shared.get(before.id)?.time === before.time) {
    shared.delete(before.id);
  }
}

/** @param {SavedGame} game */
export function deleteGame({ id, link }) {
  shared.delete(id);
  if ((here.get(link) ?? own.get(link))?.id !== id) return;
  here.delete(link);
  own.delete(link);
}
