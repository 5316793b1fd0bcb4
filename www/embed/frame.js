// The page for an <iframe>: one <sudoku-stepper>, set up by the address. docs/embedding.md lists the keys.

import { SudokuStepper } from "../elements/index.js";
import { readLink } from "../site/link.js";

/** The keys that are passed on as attributes, besides those of the main page's links. */
const ATTRIBUTES = ["max-rating", "techniques", "uniqueness", "reveal", "notation"];

function follow() {
  const address = location.hash || location.search.replace("?", "#");
  const keys = new URLSearchParams(address.slice(1));
  const { puzzle, layout, regions, marks = "dots", bookmark } = readLink(address) ?? {};
  const stepper = Object.assign(new SudokuStepper(), { puzzle, layout, regions, marks, bookmark });
  stepper.playable = keys.has("playable") && !["0", "false"].includes(keys.get("playable") ?? "");
  for (const name of ATTRIBUTES) {
    const value = keys.get(name);
    if (value) stepper.setAttribute(name, value);
  }
  const wording = [...keys].filter(([key]) => key.startsWith("m."));
  stepper.messages = Object.fromEntries(wording.map(([key, text]) => [key.slice(2), text]));

  const { style } = document.documentElement;
  style.colorScheme = keys.get("scheme") ?? "";
  const accent = keys.get("accent") ?? "";
  style.setProperty("--sudoku-accent", CSS.supports("color", accent) ? accent : "");
  document.documentElement.lang = keys.get("lang") ?? "en";

  const heading = Object.assign(document.createElement("h1"), { hidden: true });
  /** @param {string | null | undefined} title */
  const entitle = (title) => {
    if (!title || !heading.hidden) return;
    Object.assign(heading, { textContent: title, hidden: false });
    document.title = title;
  };
  entitle(keys.get("title"));
  stepper.addEventListener("ready", (event) => {
    entitle(/** @type {CustomEvent} */ (event).detail.record.title);
  });
  document.querySelector("main")?.replaceChildren(heading, stepper);
}

addEventListener("hashchange", follow);
follow();
