// What both elements have.

import { LitElement } from "lit";
import { boardStyles } from "../board/styles.js";
import { EngineError } from "../engine/errors.js";
import { theme } from "../style/theme.js";
import { stepperStyles } from "./walk/styles.js";

/** @import { CSSResult } from "lit" */
/** @import { Notation } from "../board/notation.js" */
/** @import { Constraint, Marking, Options, PathKind } from "../engine/types.js" */
/** @import { Catalogue } from "../words/say.js" */
/** @import { Reveal } from "./advice/advice.js" */

export const baseStyles = [theme, boardStyles, stepperStyles];

/**
 * @fires ready - the puzzle has been read
 * @fires step - a step, or a part of one, is on show in full
 * @fires hint - a stage of a hint is on show
 * @fires mistake - the player's mistakes are on show, in place of a hint
 * @fires apply - the player takes a hint's step, or has the mistakes put right
 * @fires solved - the grid is solved
 * @fires error - the puzzle could not be read, or the engine failed
 * @slot fault - shown with a puzzle that lacks a single solution
 * @slot stuck - shown when no technique allowed applies
 * @csspart board - the drawing
 * @csspart controls - the row of buttons
 * @csspart button - the main button
 * @csspart explanation - the panel of words
 * @csspart legend - the key to the highlights
 * @cssprop --sudoku-board-size - the most that the board may measure
 * @cssprop --sudoku-font - the font family
 * @cssprop --sudoku-surface - the background of the panels and the board
 * @cssprop --sudoku-ink - text and givens
 * @cssprop --sudoku-muted - lesser text, and candidates
 * @cssprop --sudoku-line - the lines between cells, and round panels
 * @cssprop --sudoku-border - the lines round boxes
 * @cssprop --sudoku-accent - buttons and entered digits
 * @cssprop --sudoku-premise - what a step reasons from
 * @cssprop --sudoku-conclusion - where a step applies
 * @cssprop --sudoku-discard - what a step removes, and faults
 * @cssprop --sudoku-place - what a step places
 * @cssprop --sudoku-link - the links of a chain
 * @cssprop --sudoku-true - what a chain makes true
 */
export class SudokuElement extends LitElement {
  static shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  /** @type {import("lit").PropertyDeclarations} */
  static properties = {
    layout: {},
    regions: {},
    constraints: {},
    techniques: {},
    maxRating: { type: Number, attribute: "max-rating" },
    uniqueness: { converter: (/** @type {string | null} */ text) => text !== "false" },
    marking: {},
    path: {},
    reveal: {},
    lessons: {},
    notation: {},
    messages: { attribute: false },
  };

  constructor() {
    super();
    /** @type {string | undefined} `x`, `windoku`, `jigsaw` or `samurai` */
    this.layout = undefined;
    /** @type {string | undefined} a jigsaw's regions, one letter a cell */
    this.regions = undefined;
    /** @type {Constraint[] | string | undefined} cages, lines and other constraints, or their JSON */
    this.constraints = undefined;
    /** @type {string | undefined} the ids of the techniques allowed, with spaces or commas between */
    this.techniques = undefined;
    /** @type {number | undefined} the rating of the hardest technique allowed */
    this.maxRating = undefined;
    /** Whether steps may assume that the puzzle has one solution. */
    this.uniqueness = true;
    /** @type {Marking | undefined} whether a marked cell shows all its candidates, or only notes */
    this.marking = undefined;
    /** @type {PathKind | undefined} how steps and hints are chosen: `easiest`, `lean` or `shortest` */
    this.path = undefined;
    /** @type {Reveal} how far a hint may go */
    this.reveal = "apply";
    /** @type {string | undefined} an address that, with a technique's id added, is that of its lesson */
    this.lessons = undefined;
    /** @type {Notation} how cells are named */
    this.notation = "r4c7";
    /** @type {Catalogue | undefined} wording to use in place of the English, by message id */
    this.messages = undefined;
  }
}

/**
 * The engine's options that an element's properties, or a link's keys, stand for.
 * @param {Partial<SudokuElement>} settings
 * @returns {Options}
 */
export function optionsOf(settings) {
  return {
    layout: settings.layout || undefined,
    regions: settings.regions || undefined,
    constraints: settings.constraints || undefined,
    techniques: settings.techniques?.match(/[^\s,]+/g) ?? undefined,
    maxRating: settings.maxRating ?? undefined,
    uniqueness: settings.uniqueness !== false,
    marking: settings.marking || undefined,
    path: settings.path || undefined,
    notation: settings.notation ?? undefined,
    messages: settings.messages,
  };
}

/**
 * An element's puzzle. With constraints it may have none of its own, and is then a blank grid.
 * @template Puzzle
 * @param {SudokuElement & {puzzle?: Puzzle}} element
 */
export const puzzleOf = ({ puzzle, constraints, layout }) =>
  puzzle || (constraints?.length ? { puzzle: "", layout } : undefined);

/**
 * @param {SudokuElement} element
 * @param {string} type
 * @param {object} detail
 */
export function emitFrom(element, type, detail) {
  element.dispatchEvent(new CustomEvent(type, { detail }));
}

/**
 * Waits for code that an element loads on first use, and adds its styles to the element's.
 * @template {{styles: CSSResult[]}} Code
 * @param {SudokuElement} element
 * @param {Promise<Code>} loading
 * @returns {Promise<{code?: Code, error?: EngineError}>} the error has been sent as an event too
 */
export async function loadInto(element, loading) {
  try {
    const code = await loading;
    const { adoptedStyleSheets } = /** @type {ShadowRoot} */ (element.renderRoot);
    for (const { styleSheet } of code.styles) if (styleSheet) adoptedStyleSheets.push(styleSheet);
    return { code };
  } catch (cause) {
    const fault = { kind: "load", id: "engine.part", args: { cause: `${cause}` } };
    const error = new EngineError(fault, element.messages);
    emitFrom(element, "error", { error });
    return { error };
  }
}
