// How a player likes to play. Unlike progress, these hold from one puzzle to the next.

import { Shelf } from "../../storage/shelf.js";

/** @import { Marking } from "../../engine/types.js" */

/**
 * @typedef {object} Settings
 * @property {1} version
 * @property {boolean} digitFirst whether a digit is chosen first, and then its cells
 * @property {boolean} clashes whether a digit that is repeated in a house is shown at once
 * @property {boolean} checking whether a wrong digit is shown at once
 * @property {boolean} timer whether the time is on show
 * @property {boolean} auto whether a new game has automatic candidates
 * @property {Marking} [marking] how hints read the centre marks, once the player has said
 */

/** @type {Marking[]} */
export const MARKINGS = ["auto", "complete", "partial"];

/** @type {Shelf<Settings>} under the id `play` */
export const keptSettings = new Shelf("settings", (settings) => settings.version === 1);

const DEFAULTS = { digitFirst: false, clashes: true, checking: false, timer: true, auto: false };

/**
 * Whole settings from anything that was stored.
 * @param {any} stored
 * @returns {Settings}
 */
export function settingsFrom(stored) {
  const switches = Object.keys(DEFAULTS)
    .filter((name) => typeof stored?.[name] === "boolean")
    .map((name) => [name, stored[name]]);
  const marking = MARKINGS.find((name) => name === stored?.marking);
  return { version: 1, ...DEFAULTS, ...Object.fromEntries(switches), ...(marking && { marking }) };
}
