// The puzzle of the day. Its seed is the date, so every visitor makes the same one.

import { numberOf, STYLES } from "../engine/orders.js";
import { Shelf } from "../storage/shelf.js";
import { playWords } from "../words/play.js";
import { speaker } from "../words/say.js";
import { isUnderWay } from "./play/keeper.js";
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

/** @param {Date} date */
const seedOf = (date) => 10_000 * date.getFullYear() + 100 * (date.getMonth() + 1) + date.getDate();

/** @param {number} seed */
const dateOf = (seed) =>
  new Date(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100);

/**
 * The puzzle of the visitor's own date, unless a kept game is under way as the date changes.
 * @param {Daily} asked
 * @param {AbortSignal} signal its engine stays open until this aborts
 * @returns {Promise<Definition>}
 */
export async function dailyPuzzle({ daily = "", layout, regions, keep, messages }, signal) {
  const seed = seedOf(new Date());
  const order = { ...orderOf(daily), layout: layout || "9x9", regions: regions || undefined };
  const id = Object.values(order).filter(Boolean).join(".");

  async function generate() {
    const options = { ...order, seed, number: numberOf(order), messages, signal };
    const made = await (await engineUntil(signal)).generate(options);
    const { puzzle, layout, regions, constraints } = made;
    return { seed, definition: { puzzle, layout, regions, constraints } };
  }

  /** @param {Definition} definition */
  async function isBeingPlayed(definition) {
    const engine = await engineUntil(signal);
    const link = await engine.readLink(await engine.writeLink({ definition }), { signal });
    return link !== null && isUnderWay(link.key);
  }

  const known = keep ? kept.get(id) : undefined;
  const stays = known && (known.seed === seed || (await isBeingPlayed(known.definition)));
  const chosen = stays ? known : await generate();
  if (keep) kept.set(id, chosen);
  const date = dateOf(chosen.seed).toLocaleDateString([], { dateStyle: "long" });
  const { grade: level, style } = order;
  const title = speaker(messages, playWords)("ui.daily", { level, style, date, variant: style });
  return { ...chosen.definition, title };
}
