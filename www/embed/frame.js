// The page for an <iframe>: one <sudoku-stepper>, set up by the address. docs/embedding.md lists the keys.

import { SudokuStepper } from "../elements/index.js";
import { propertiesOf, readLink } from "../site/link.js";

/** @import { PathKind } from "../engine/types.js" */

const heading = document.createElement("h1");

/** The keys that are passed on as attributes, besides those of the main page's links. */
const ATTRIBUTES = ["constraints", "max-rating", "reveal", "notation"];

/** @param {string | undefined} title */
function showTitle(title) {
  Object.assign(heading, { textContent: title, hidden: !title });
  if (title) document.title = title;
}

async function follow() {
  const { hash } = location;
  const keys = new URLSearchParams(hash.slice(1));
  const link = await readLink(hash);
  if (hash !== location.hash) return;
  const stepper = Object.assign(new SudokuStepper(), link && propertiesOf(link), {
    marks: link?.marks ?? "dots",
  });
  for (const name of ATTRIBUTES) {
    const value = keys.get(name);
    if (value) stepper.setAttribute(name, value);
  }
  // Without a puzzle, constraints lie on a blank grid, and the day's puzzle is made for this layout.
  if (!link) {
    stepper.layout = keys.get("layout") ?? undefined;
    stepper.daily = keys.get("daily") ?? undefined;
    stepper.playable = keys.get("play") === "1";
    stepper.step = Number(keys.get("s")) || undefined;
    stepper.path = /** @type {PathKind | null} */ (keys.get("path")) ?? undefined;
    stepper.marks = keys.get("marks") === "numerals" ? "numerals" : "dots";
  }
  // The puzzle has the link's own entries too, and a kept game comes before those.
  if (keys.get("keep") === "1") Object.assign(stepper, { keep: true, progress: undefined });
  const wording = [...keys].filter(([key]) => key.startsWith("m."));
  stepper.messages = Object.fromEntries(wording.map(([key, text]) => [key.slice(2), text]));

  const { style } = document.documentElement;
  style.colorScheme = keys.get("scheme") ?? "";
  const accent = keys.get("accent") ?? "";
  style.setProperty("--sudoku-accent", CSS.supports("color", accent) ? accent : "");
  document.documentElement.lang = keys.get("lang") ?? "en";

  showTitle(link?.definition.title ?? keys.get("title") ?? undefined);
  document.querySelector("main")?.replaceChildren(heading, stepper);
}

addEventListener("hashchange", follow);
follow();
