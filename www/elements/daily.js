// The puzzle of the day. Its seed is the date, so every visitor makes the same one.

import { numberOf, STYLES } from "../engine/orders.js";
import { Shelf } from "../storage/shelf.js";
import { playWords } from "../words/play.js";
import { speaker } from "../words/say.js";
import { engineUntil } from "./walk/lifetime.js";

/** @import { Definition } from "../engine/types.js" */
/** @import { Catalogue } from "../words/say.js" */

/**
 * @typedef {object} Daily
 * @property {string} [daily] a level, a style or both, such as "hard killer"
 * @property {string} [layout]
 * @property {string} [regions]
 * @property {boolean} [keep] whether the puzzle is stored for the rest of its day
 * @property {Catalogue} [messages]
 */

/**
 * Another version may make another puzzle from the same seed, and a kept game must outlast an upgrade.
 * @type {Shelf<{seed: number, definition: Definition}>} by order
 */
const kept = new Shelf("daily", ({ definition }) => typeof definition.puzzle === "string");

/** @param {string} daily */
function orderOf(daily) {
  /** @type {string[]} */
  const words = daily.toLowerCase().match(/[^\s,]+/g) ?? [];
  const style = STYLES.find((id) => words.includes(id)) ?? "plain";
  return { style, grade: words.filter((word) => word !== style).join(" ") || "medium" };
}

/**
 * The puzzle of the visitor's own date.
 * @param {Daily} asked
 * @param {AbortSignal} signal its engine stays open until this aborts
 * @returns {Promise<Definition>}
 */
export async function dailyPuzzle({ daily = "", layout, regions, keep, messages }, signal) {
  const today = new Date();
  const seed = 10_000 * today.getFullYear() + 100 * (today.getMonth() + 1) + today.getDate();
  const order = { ...orderOf(daily), layout: layout || "9x9", regions: regions || undefined };
  const id = Object.values(order).filter(Boolean).join(".");

  async function generate() {
    const options = { ...order, seed, number: numberOf(order), messages, signal };
    const made = await (await engineUntil(signal)).generate(options);
    const { puzzle, layout, regions, constraints } = made;
    return { puzzle, layout, regions, constraints };
  }

  const known = keep ? kept.get(id) : undefined;
  const definition = known?.seed === seed ? known.definition : await generate();
  if (keep) kept.set(id, { seed, definition });
  const date = today.toLocaleDateString([], { dateStyle: "long" });
  return { ...definition, title: speaker(messages, playWords)("ui.daily", { date }) };
}
