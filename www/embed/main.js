// The Embed page: options, their preview, and the snippet to copy.

import { html, nothing, render } from "lit";
import { LEVELS, STYLES } from "../engine/orders.js";
import { say as sayOrder } from "../site/dialogs/order-words.js";
import { EXAMPLES } from "../site/examples.js";
import { showHeader } from "../site/header.js";
import "../elements/index.js";
import { engine } from "../site/engine.js";
import { settleSoon } from "../site/settling.js";
import { previewOf } from "./preview.js";
import { DEFAULTS, htmlOf, snippetOf, TAKES, takes } from "./snippet.js";
import { say } from "./words.js";

/** @import { Technique } from "../engine/types.js" */
/** @import { Choices } from "./snippet.js" */

/** No solution has this many steps. A number past the end opens at the end. */
const LAST_STEP = 99_999;

const CAGE = JSON.stringify([{ kind: "cage", cells: ["r1c1", "r1c2"], value: 3 }]);

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The puzzle of this page's address. Its line will do, unless it has constraints or a layout. */
function addressedPuzzle() {
  const keys = new URLSearchParams(location.hash.slice(1));
  return ["with", "layout", "regions"].some((key) => keys.has(key)) ? location.hash : keys.get("p");
}

/** @type {Choices} */
const choices = {
  ...DEFAULTS,
  what: "stepper",
  how: "script",
  puzzle: addressedPuzzle() ?? EXAMPLES.medium,
  keep: "1",
  step: "1",
  grid: "#sudoku",
  constraints: "",
  highlights: "overlay",
  // The history keeps them over a reload, and for Back.
  ...history.state?.choices,
};
/** @type {Technique[]} the last technique at each rating */
let ceilings = [];
let notice = "";

/** Whether "Open at step" holds something that is no step. The snippet then keeps the last one that was. */
let isStepWrong = false;

/** @param {Event} event */
function choose({ target }) {
  const control = /** @type {HTMLInputElement} */ (target);
  const { name } = control;
  if (name === "step") isStepWrong = !control.validity.valid;
  if (name === "what") isStepWrong = false;
  // A number field also takes "2.0" and "1e1".
  const value = name === "step" ? `${Number(control.value)}` : control.value.trim();
  if ((name === "step" && isStepWrong) || Reflect.get(choices, name) === value) return draw();
  Object.assign(choices, { [name]: value });
  history.replaceState({ choices }, "");
  notice = "";
  draw();
  showPreview();
  if (name === "puzzle") checkPuzzle();
}

/** Whether the engine has refused the puzzle. The preview then says why, and there is nothing to copy. */
let isPuzzleWrong = false;

/** @type {{givens: string, constraints: string} | undefined} the puzzle, if it has constraints */
let brought;

async function checkPuzzle() {
  const { puzzle } = choices;
  const { json, isWrong } = await engine.write(puzzle, { to: "json" }).then(
    (json) => ({ json, isWrong: false }),
    (error) => ({ json: "{}", isWrong: error.kind !== "load" }),
  );
  if (puzzle !== choices.puzzle) return;
  isPuzzleWrong = isWrong;
  // Hints for a site's own grid start from the constraints of the puzzle that was entered.
  const { puzzle: givens, constraints } = JSON.parse(json);
  const before = brought;
  brought = constraints && { givens, constraints: JSON.stringify(constraints) };
  if (choices.constraints === (before?.constraints ?? ""))
    choices.constraints = brought?.constraints ?? "";
  draw();
  if (brought && choices.what === "hint") showPreview();
}

/**
 * @param {keyof Choices} name
 * @param {unknown} control
 */
function field(name, control) {
  const taken = name === "how" ? choices.what !== "hint" : takes(choices, name);
  return taken ? html`<label class=${name}><span>${say(name)}</span>${control}</label>` : nothing;
}

/**
 * @param {keyof Choices} name
 * @param {string[]} values
 * @param {(value: string, index: number) => string} [label]
 */
function select(name, values, label = (value) => say(`${name}.${value}`)) {
  const options = values.map(
    (value, index) =>
      html`<option value=${value} ?selected=${value === choices[name]}>${label(value, index)}</option>`,
  );
  return field(name, html`<select name=${name}>${options}</select>`);
}

/**
 * @param {keyof Choices} name
 * @param {string} type
 */
const input = (name, type) =>
  field(name, html`<input name=${name} type=${type} value=${choices[name]} />`);

const drawStep = () =>
  field(
    "step",
    html`<input name="step" type="number" min="0" max=${LAST_STEP} value=${choices.step} aria-invalid=${isStepWrong} />
      ${isStepWrong ? html`<small role="alert">${say("step.wrong", { last: LAST_STEP })}</small>` : nothing}`,
  );

function drawOptions() {
  const ratings = ceilings.map(({ rating }) => rating.toFixed(1));
  /** @type {(rating: string, index: number) => string} */
  const ceiling = (rating, index) =>
    rating
      ? say("maxRating.some", { name: ceilings[index - 1].name, rating })
      : say("maxRating.any");
  return html`<fieldset>
      <legend>${say("what")}</legend>
      ${Object.keys(TAKES).map(
        (what) =>
          html`<label><input type="radio" name="what" value=${what} ?checked=${what === choices.what} />${say(`what.${what}`)}</label>`,
      )}
    </fieldset>
    ${select("how", ["script", "iframe"])}
    ${select("daily", ["", ...LEVELS], (id) => (id ? say("daily.level", { level: sayOrder(`level.${id}`) }) : say("daily.none")))}
    ${select("style", [...STYLES], (id) => sayOrder(`create.style.${id}`))}
    ${field("puzzle", html`<textarea name="puzzle" rows="3" spellcheck="false" .defaultValue=${choices.puzzle}></textarea>`)}
    ${select("keep", ["1", ""], (id) => say(`keep.${id}`, { variant: choices.daily && "daily" }))}
    ${input("grid", "text")}
    ${field("constraints", html`<textarea name="constraints" rows="3" spellcheck="false" placeholder=${CAGE} .defaultValue=${choices.constraints}></textarea>`)}
    ${select("maxRating", ["", ...ratings], ceiling)}
    ${select("path", ["easiest", "lean", "shortest"])}
    ${drawStep()}
    ${select("highlights", ["overlay", "board", "none"])}
    ${select("reveal", ["apply", "reason", "technique", "where"])}
    ${select("marks", ["dots", "numerals"])}
    ${select("notation", ["r4c7", "G4"])}
    ${select("scheme", ["", "light", "dark"])}
    ${input("accent", "color")}`;
}

async function copy() {
  const code = byId("snippet");
  try {
    await navigator.clipboard.writeText(code.textContent);
    notice = say("copy.done");
  } catch {
    getSelection()?.selectAllChildren(code);
    notice = say("copy.failed");
  }
  draw();
}

function draw() {
  const snippet = snippetOf(choices, location.href);
  render(drawOptions(), byId("options"));
  const code = html`<div class="bar">
      <h3>${say("code")}</h3><span aria-live="polite">${notice}</span>
      <button class="primary" ?disabled=${isPuzzleWrong && takes(choices, "puzzle")} @click=${copy}>${say("copy")}</button>
    </div>
    <pre id="snippet">${htmlOf(snippet)}</pre>
    <p>${say(snippet.script ? "note.script" : "note.iframe", { host: location.host })}</p>`;
  render(code, byId("code"));
}

function showPreview() {
  const preview = byId("preview");
  preview.style.colorScheme = choices.scheme;
  const blank = choices.constraints ? ".".repeat(81) : undefined;
  const givens = choices.constraints === brought?.constraints ? brought.givens : blank;
  preview.replaceChildren(...previewOf(snippetOf(choices, location.href), givens));
}

showHeader("embed");
byId("options").addEventListener("input", choose);
byId("options").addEventListener("submit", (event) => event.preventDefault());
draw();
showPreview();
checkPuzzle();
settleSoon();

// If the engine cannot load, the preview says why.
const techniques = await engine.techniques().catch(() => []);
ceilings = [...new Map(techniques.map((technique) => [technique.rating, technique])).values()];
draw();
