// What the attribute `keep` stores: a game for each puzzle.

import { Shelf } from "../../storage/shelf.js";

/** @import { Game } from "./game.js" */
/** @import { Progress } from "./progress.js" */

/** A daily puzzle adds a game a day to the site's storage, so the oldest go. */
const MOST_GAMES = 60;

/** @type {Shelf<{time: number, progress: Progress}>} by the puzzle's key */
const games = new Shelf("kept", ({ time, progress }) => Number.isFinite(time) && progress.entered);

/** For how many milliseconds after a move its game counts as under way. */
const LONGEST_PAUSE = 30 * 60_000;

/** @param {string} key a puzzle's */
export function isUnderWay(key) {
  const { time = 0, progress } = games.get(key) ?? {};
  return Math.abs(Date.now() - time) < LONGEST_PAUSE && Boolean(progress?.entered.includes("."));
}

/** Keeps one game. Every tab on the same puzzle shows the latest move, so none writes over another's. */
export class Keeper {
  #key = "";
  /** When the game that this tab has was stored. */
  #time = 0;
  #isFollowing = false;

  /**
   * The stored game of a puzzle, which is the one to keep from now on.
   * @param {string} key
   */
  recall(key) {
    const stored = games.get(key);
    [this.#key, this.#time] = [key, stored?.time ?? 0];
    return stored?.progress;
  }

  /**
   * Follows other tabs, and stores the time played on leaving.
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  watch(game, signal) {
    const catchUp = () => this.#catchUp(game);
    const saveTime = () => this.#saveTime(game);
    addEventListener("storage", catchUp, { signal });
    addEventListener("pagehide", saveTime, { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? saveTime : catchUp)(), {
      signal,
    });
    signal.addEventListener("abort", saveTime);
  }

  /** @param {Game} game */
  save({ progress }) {
    if (!progress || this.#isFollowing) return;
    if (this.#time === 0) makeRoom();
    this.#time = Math.max(Date.now(), this.#time + 1);
    games.set(this.#key, { time: this.#time, progress });
  }

  /** @param {Game} game */
  #saveTime({ progress }) {
    const stored = games.get(this.#key);
    if (progress && stored?.time === this.#time) games.set(this.#key, { ...stored, progress });
  }

  /** @param {Game} game */
  #catchUp(game) {
    const stored = games.get(this.#key);
    if (!game.plan || !stored || stored.time <= this.#time) return;
    [this.#time, this.#isFollowing] = [stored.time, true];
    game.resume(stored.progress);
    this.#isFollowing = false;
  }
}

function makeRoom() {
  const latestFirst = games.entries().sort(([, a], [, b]) => b.time - a.time);
  for (const [key] of latestFirst.slice(MOST_GAMES - 1)) games.delete(key);
}
