// The grid editor: a board in which clues, a player's entries and marks are typed cell by cell, and
// constraints are drawn.

import { html, nothing } from "lit";
import { drawGrid, focusCell } from "../../board/grid.js";
import { NO_MARKS, tagged } from "../../board/marks.js";
import { digitOfKey, drawPad } from "../../board/pad.js";
import { TOOL_ICONS } from "../../elements/play/tools.js";
import { Latest } from "../../engine/signals.js";
import { drawIcon, icon } from "../../style/icons.js";
import { engine } from "../engine.js";
import "../figure.js";
import { Shelf } from "../../storage/shelf.js";
import { LOOK } from "../look.js";
import {
  additionsOf,
  areAdditions,
  fieldsOf,
  isEmpty,
  NO_ADDITIONS,
  takesAdditions,
  withoutAdditions,
} from "./constraints/additions.js";
import { ConstraintPanel } from "./constraints/panel.js";
import { previewOf } from "./constraints/preview.js";
import { DraftHistory, draftOf, laidOut, withTyped } from "./draft.js";
import { say } from "./words.js";

/** @import { GridInput } from "../../board/grid.js" */
/** @import { Definition, Geometry, PageLink } from "../../engine/types.js" */
/** @import { Additions } from "./constraints/additions.js" */
/** @import { Surface } from "./constraints/panel.js" */
/** @import { Preview } from "./constraints/preview.js" */
/** @import { Draft, Layer } from "./draft.js" */

/** @type {Layer[]} */
const LAYERS = ["clue", "entry", "marks"];

/** @type {Shelf<Additions>} what has been drawn outlasts a reload, as what has been typed does */
const kept = new Shelf("drawn", areAdditions, "sessionStorage");

export class GridEditor {
  /** @type {Layer} what a digit is typed as */
  #layer = "clue";
  /** Whether constraints are being drawn, in place of digits being typed. */
  #isDrafting = false;
  /** @type {{definition: Definition, geometry: Geometry} | undefined} once the engine has laid the grid out */
  #grid;
  /** @type {Preview} */
  #preview = { clashes: [], faults: [] };
  /** @type {string | undefined} the input that the preview is of, or is about to be */
  #previewed;
  /** The chosen cell's place in a line. */
  #at = 0;
  #isMenuClicked = false;
  #laying = new Latest();
  #surveying = new Latest();
  #history;
  #panel;
  #changed;
  #submit;
  #annotate;

  /**
   * @param {Draft} draft
   * @param {() => void} changed
   * @param {() => void} submit
   * @param {() => Pick<GridInput, "ink" | "describe">} [annotate] for a grid that is being checked
   * against its original. Such a grid is corrected and not typed in: the cursor stays where a digit
   * is typed, the layer is that of the chosen cell, and there are no constraints.
   */
  constructor(draft, changed, submit, annotate) {
    this.#annotate = annotate;
    this.#history = new DraftHistory(draft, (!annotate && kept.get("enter")) || NO_ADDITIONS);
    this.#panel = new ConstraintPanel(this.#history, () => this.#show());
    this.#changed = changed;
    this.#submit = submit;
  }

  get draft() {
    return this.#history.draft;
  }

  /** The chosen cell's name. */
  get cell() {
    return this.#grid?.geometry.cells[this.#at] ?? "r1c1";
  }

  /** @param {string} cell */
  goTo(cell) {
    this.#moveTo(this.#grid?.geometry.cells.indexOf(cell) ?? 0);
  }

  /** The puzzle as it stands, for the engine. */
  get input() {
    if (!this.#grid) return undefined;
    const { givens, position, candidates } = laidOut(this.draft, this.#grid.geometry);
    const drawn = fieldsOf(this.#history.additions, this.#grid.geometry);
    return {
      ...this.#grid.definition,
      ...drawn,
      puzzle: givens,
      entered: position.filled,
      candidates,
    };
  }

  /**
   * Lays the grid out for a definition, whose own clues and constraints count for nothing.
   * @param {Definition} whole
   */
  async lay(whole) {
    const definition = withoutAdditions(whole);
    const signal = this.#laying.start();
    try {
      const { geometry } = await engine.survey(definition, { geometry: true, signal });
      this.#grid = geometry && { definition, geometry };
      this.#preview = { clashes: [], faults: [] };
      this.#previewed = undefined;
      this.#isDrafting &&= Boolean(geometry && takesAdditions(geometry));
      this.#panel.drafter.drop();
      this.#moveTo(this.#at);
    } catch (error) {
      if (signal.aborted) return;
      this.#grid = undefined;
      throw error;
    }
  }

  /**
   * Starts from a position. What was typed before is one Undo away.
   * @param {PageLink} link
   */
  async load(link) {
    await this.lay(link.definition);
    this.#layer = "clue";
    this.#at = 0;
    if (!this.#grid) return;
    const additions = additionsOf(link.definition);
    this.#isDrafting = !isEmpty(additions);
    this.#history.write({ draft: draftOf(link, this.#grid.geometry), additions });
    this.#show();
  }

  draw() {
    if (!this.#grid) return nothing;
    const geometry = this.#preview.geometry ?? this.#grid.geometry;
    const [panel, surface] = [this.#isDrafting ? this.#panel : undefined, this.#surface(geometry)];
    const { givens, position } = laidOut(this.draft, geometry);
    const faults = this.#faults();
    const faulty = faults.flatMap(({ cells }) => cells);
    const marks = {
      ...NO_MARKS,
      cells: tagged([...this.#preview.clashes, ...faulty], "fault"),
      rules: tagged(faulty, "fault"),
    };
    const input = panel?.gridInput(surface) ?? {
      selected: [surface.cursor],
      select: surface.moveTo,
      ...this.#annotate?.(),
    };
    const board = drawGrid({ geometry, givens, position, marks }, LOOK, input);
    /** @param {Layer} layer */
    const choice = (layer) =>
      html`<button aria-pressed=${layer === this.#layer} @click=${() => this.#use(layer)}>${say(`editor.${layer}`)}</button>`;
    /** @type {(name: "erase" | "undo", label: string, action: () => void, enabled?: boolean) => unknown} */
    const square = (name, label, action, enabled = true) =>
      html`<button class="button square" aria-label=${say(label)} title=${say(label)}
        aria-disabled=${!enabled} @click=${action}>${drawIcon(TOOL_ICONS[name])}</button>`;
    const drafting = html`<button class="toggle" aria-pressed=${this.#isDrafting} @click=${() => this.#switchDrafting()}>${icon("tick")}${say("editor.constraints")}</button>`;
    const content = html`<div class="stack" @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event, geometry)}
      @click=${(/** @type {MouseEvent} */ event) => this.#onClick(event)} @change=${(/** @type {Event} */ event) => this.#onChoice(event)}>
      ${panel?.drawStage(surface, board) ?? html`<div class="stage">${board}</div>`}
      ${panel?.drawPad(surface) ?? drawPad(geometry.size, say("editor.digits"), (digit) => this.#type(digit))}
      <div class="line">
        ${panel?.drawTools(surface) ?? html`<div class="switch" role="group" aria-label=${say("editor.layer")}>${LAYERS.map(choice)}</div>`}
        ${panel ? square("erase", "editor.rub-out", () => panel.erase(surface)) : square("erase", "editor.erase", () => this.#type(0))}
        ${square("undo", "editor.undo", () => this.#undo(), this.#history.canUndo)}
        ${this.#annotate ? nothing : html`<button class="button small" @click=${() => this.#clear()}>${say("editor.clear")}</button>`}
      </div>
      <p class="fault" aria-live="polite">${faults[0]?.message ?? nothing}</p>
      ${takesAdditions(geometry) && !this.#annotate ? html`<div class="toggles">${drafting}</div>` : nothing}
      ${panel?.drawSwitches()}
    </div>`;
    const help = html`<p class="aside ${panel ? "two-lines" : ""}" aria-live="polite">${panel?.help ?? say("editor.help")}</p>`;
    return html`${this.#annotate ? nothing : help}<site-figure .content=${content}></site-figure>`;
  }

  /**
   * @param {Geometry} geometry
   * @returns {Surface}
   */
  #surface(geometry) {
    const { cells } = geometry;
    return {
      geometry,
      cursor: cells[this.#at],
      moveTo: (cell) => this.#moveTo(cells.indexOf(cell)),
    };
  }

  /** The first digit of a sum is seldom possible alone, and is no fault while the next may come. */
  #faults() {
    const { typed, chosen } = this.#panel.drafter;
    const isUnfinished = (/** @type {string[]} */ cells) =>
      typed.length === 1 && chosen.every((cell) => cells.includes(cell));
    const faults = this.#preview.faults.filter(({ cells }) => !isUnfinished(cells));
    const miscount = this.#preview.geometry?.drawing?.miscount;
    return miscount ? [...faults, { message: miscount, cells: [] }] : faults;
  }

  /**
   * Puts the focus in the grid, so that typing can start at once.
   * @param {Element} parent where it was drawn
   */
  async focusIn(parent) {
    const figure = /** @type {import("lit").LitElement | null} */ (
      parent.querySelector("site-figure")
    );
    await figure?.updateComplete;
    if (figure) this.#focus(figure.renderRoot);
  }

  /** @param {ParentNode} root */
  #focus(root) {
    if (this.#grid) focusCell(root, this.#grid.geometry.cells[this.#at], { preventScroll: true });
  }

  /**
   * Once the board has been drawn again, since a cell that gets the focus while unchosen is chosen.
   * @param {Event} event
   */
  #refocus({ currentTarget }) {
    const root = /** @type {Element} */ (currentTarget).getRootNode();
    this.focusIn(/** @type {Element} */ (/** @type {ShadowRoot} */ (root).host.parentElement));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const isOnMenu = /** @type {Element} */ (event.target).closest("select");
    this.#isMenuClicked = Boolean(isOnMenu);
    if (event.detail > 0 && !isOnMenu) this.#refocus(event);
  }

  /**
   * The arrow keys go through a menu's choices one by one, so only a pointer's choice gives the focus back.
   * @param {Event} event
   */
  #onChoice(event) {
    if (this.#isMenuClicked) this.#refocus(event);
    this.#isMenuClicked = false;
  }

  #switchDrafting() {
    this.#isDrafting = !this.#isDrafting;
    this.#panel.drafter.drop();
    this.#changed();
  }

  /** @param {Layer} layer */
  #use(layer) {
    const { clue, entry } = this.draft[this.cell] ?? {};
    const digit = this.#annotate && layer !== "marks" && (clue ?? entry);
    this.#layer = layer;
    if (digit) this.#type(digit);
    else this.#changed();
  }

  /**
   * A cell takes one digit but many marks, so only a digit or a blank moves on to the next.
   * @param {number} digit 0 for a blank
   */
  #type(digit) {
    this.write(withTyped(this.draft, this.cell, this.#layer, digit));
    if (this.#annotate) return;
    if (this.#layer !== "marks" || !digit) this.#moveTo(this.#at + 1);
  }

  #clear() {
    this.#panel.drafter.drop();
    this.#history.write({ draft: {}, additions: NO_ADDITIONS });
    this.#moveTo(0);
  }

  /**
   * Makes an edit that can be undone.
   * @param {Draft} draft
   */
  write(draft) {
    this.#history.write({ draft });
    this.#show();
  }

  #undo() {
    this.#panel.drafter.drop();
    this.#history.undo();
    this.#moveTo(this.#at);
  }

  /** Shows what has changed at once, and again with what the engine makes of it. */
  async #show() {
    const { input } = this;
    this.#changed();
    if (!input || JSON.stringify(input) === this.#previewed) return;
    this.#previewed = JSON.stringify(input);
    if (!this.#annotate) kept.set("enter", this.#history.additions);
    const signal = this.#surveying.start();
    const preview = await previewOf(input, signal);
    if (signal.aborted) return;
    this.#preview = preview;
    this.#changed();
  }

  /** @param {number} index */
  #moveTo(index) {
    const last = (this.#grid?.geometry.cells.length ?? 1) - 1;
    this.#at = Math.max(0, Math.min(index, last));
    const written = this.#annotate && this.draft[this.cell];
    this.#layer = LAYERS.find((layer) => written?.[layer]) ?? this.#layer;
    this.#show();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Geometry} geometry
   */
  #onKey(event, geometry) {
    const { cells, size } = geometry;
    const { key } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    const target = /** @type {Element} */ (event.target);
    const isOnButton = target.matches("button, summary");
    if (target.matches("select")) return;
    if (event.altKey || (isOnButton && [" ", "Enter"].includes(key))) return;
    const digit = key === "." ? 0 : digitOfKey(event, size);
    if (isCommand && key === "z") this.#undo();
    else if (isCommand) return;
    else if (this.#isDrafting) {
      if (!this.#panel.press(event, this.#surface(geometry))) return;
    } else if (digit || ["0", ".", " "].includes(key)) this.#type(digit);
    else if (key === "Enter") this.#submit();
    else if (key === "Backspace" || key === "Delete") {
      const isBlank = !Object.values(this.draft[cells[this.#at]] ?? {}).some(Boolean);
      this.#moveTo(this.#at - Number(key === "Backspace" && isBlank && !this.#annotate));
      this.write(withTyped(this.draft, cells[this.#at], this.#layer, 0));
    } else return;
    event.preventDefault();
    this.#refocus(event);
  }
}
