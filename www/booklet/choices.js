// What a booklet is to be. The page's address holds all of it, so a reload or a link gives the same booklet.

import { LEVELS, STYLES } from "../engine/orders.js";
import { LAYOUTS } from "../site/dialogs/dialog.js";

export const MOST_PUZZLES = 200;
export const LONGEST_TITLE = 60;

/** The values that each menu has. The first is its default. */
export const MENUS = {
  style: [...STYLES],
  layout: Object.keys(LAYOUTS),
  symmetry: ["rotational", "none", "quarter", "mirror", "diagonal", "full"],
  per: ["4", "1", "2", "6"],
  paper: ["a4", "letter"],
};

/**
 * @typedef {object} Choices
 * @property {boolean} own whether the puzzles are those of a collection that was brought
 * @property {number} seed
 * @property {number} count
 * @property {string[]} levels easiest first
 * @property {string} style
 * @property {string} layout
 * @property {string} symmetry
 * @property {string} per how many puzzles a page
 * @property {string} paper
 * @property {string} title
 * @property {boolean} codes
 * @property {boolean} hints
 * @property {boolean} answers
 */

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Letter is the usual paper in these regions. */
const usesLetter = () => /-(US|CA|MX|PH)\b/.test(navigator.language);

/**
 * A key that is missing or makes no sense takes its default.
 * @param {string} address from `#` on
 * @returns {Choices}
 */
export function choicesIn(address) {
  const keys = new URLSearchParams(address.slice(1));
  /** @type {(name: keyof typeof MENUS, usual?: string) => string} */
  const menu = (name, usual = MENUS[name][0]) =>
    MENUS[name].find((value) => value === keys.get(name)) ?? usual;
  const whole = (/** @type {string} */ name) =>
    /^\d{1,15}$/.test(keys.get(name) ?? "") ? Number(keys.get(name)) : undefined;
  const own = keys.get("own") === "1";
  const usualLevels = own ? LEVELS : ["easy", "medium", "hard"];
  const levels = keys.get("levels")?.split(" ") ?? usualLevels;
  return {
    own,
    seed: whole("seed") ?? newSeed(),
    count: Math.min(whole("count") || (own ? MOST_PUZZLES : 12), MOST_PUZZLES),
    levels: LEVELS.filter((level) => levels.includes(level)),
    style: menu("style"),
    layout: menu("layout"),
    symmetry: menu("symmetry"),
    per: menu("per"),
    paper: menu("paper", usesLetter() ? "letter" : "a4"),
    title: (keys.get("title") ?? "Sudoku").slice(0, LONGEST_TITLE),
    codes: keys.get("codes") !== "0",
    hints: keys.get("hints") !== "0",
    answers: keys.get("answers") !== "0",
  };
}

/** @param {Choices} choices */
export function addressOf(choices) {
  /** @param {Choices[keyof Choices]} value */
  const written = (value) =>
    Array.isArray(value) ? value.join(" ") : `${typeof value === "boolean" ? +value : value}`;
  const keys = Object.entries(choices).map(([name, value]) => [name, written(value)]);
  return `#${new URLSearchParams([...keys, ["v", "1"]])}`;
}
