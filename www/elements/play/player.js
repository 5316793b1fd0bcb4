// The playable mode of <sudoku-stepper>: the game, the tool in hand, and what each key and button does.

import { focusCell } from "../../board/grid.js";
import { digitOf, parsePlacement } from "../../board/notation.js";
import { digitOfKey } from "../../board/pad.js";
import { bitOf } from "../../board/position.js";
import { Advice, reveals } from "../advice/advice.js";
import { playLook } from "../advice/view.js";
import { Game } from "./game.js";
import { afterStep, mended } from "./sheet.js";
import { drawPlayer } from "./view.js";

/** @import { Input, Options } from "../../engine/types.js" */
/** @import { Host } from "../advice/advice.js" */
/** @import { Change } from "./game.js" */
/** @import { Panel } from "../walk/panel.js" */
/** @import { Progress } from "./progress.js" */

export { playStyles as styles } from "./styles.js";

/** @typedef {"digit" | "note" | "colour" | "highlight"} Tool */

export class Player {
  /** @type {Advice | undefined} */
  advice;
  /** @type {string[]} */
  selected = [];
  /** @type {Tool} */
  tool = "digit";
  colour = 1;
  /** The digit that is lit everywhere; 0 leaves that to the selected cell. */
  highlight = 0;
  /** Whether wrong digits are pointed out as they are entered. */
  checking = false;

  #options;
  #owner;

  /**
   * @param {Input} input
   * @param {Options} options
   * @param {Progress | undefined} progress
   * @param {Host} owner
   */
  constructor(input, options, progress, owner) {
    this.#options = { ...options, trim: false };
    this.#owner = owner;
    this.game = new Game(input, this.#options, progress, (change) => this.#onChange(change));
  }

  /** @param {Panel} panel */
  draw(panel) {
    const look = playLook(panel.look.notation, this.#options.messages);
    return drawPlayer(this, { ...panel, look });
  }

  /** The cells whose digits are shown to be wrong. */
  get flagged() {
    const { wrong, plan, sheet } = this.game;
    const entries = this.checking ? wrong.map(parsePlacement) : [];
    return entries
      .filter(({ cell, digit }) => plan?.digitIn(sheet.filled, cell) === digit)
      .map(({ cell }) => cell);
  }

  /** The digit that is lit everywhere, or 0. */
  get litDigit() {
    const { plan, sheet } = this.game;
    if (this.highlight || this.selected.length !== 1) return this.highlight;
    return plan ? digitOf(sheet.filled[plan.indexOf(this.selected[0])]) : 0;
  }

  /** @param {Partial<Pick<Player, "selected" | "tool" | "colour" | "highlight" | "checking">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.#owner.notify();
  }

  /**
   * @param {string} cell
   * @param {boolean} extend
   */
  select(cell, extend) {
    const others = extend ? this.selected.filter((other) => other !== cell) : [];
    this.set({ selected: [...others, cell] });
  }

  /**
   * Uses a tool with a digit on the selected cells.
   * @param {number} digit
   * @param {Tool} tool
   */
  use(digit, tool = this.tool) {
    const { game, selected } = this;
    if (tool === "highlight" || selected.length === 0) {
      this.set({ highlight: this.highlight === digit ? 0 : digit });
    } else if (tool === "colour") {
      const { shown, plan } = game;
      const cells = selected.filter((cell) => plan && shown[plan.indexOf(cell)] & bitOf(digit));
      game.paint(
        cells.map((cell) => `${cell}=${digit}`),
        this.colour,
      );
    } else if (tool === "note" || selected.length > 1) game.mark(selected, digit);
    else game.enter(selected, digit);
  }

  erase() {
    if (this.tool === "highlight") this.set({ highlight: 0 });
    else this.game.erase(this.selected, this.tool === "colour");
  }

  /** Goes on to the hint's next stage: a press for each, and one more to apply it. */
  hint() {
    const { advice, game } = this;
    const { plan, sheet } = game;
    if (!plan || game.solved || advice?.busy) return;
    const position = advice?.walk?.view?.outer.position;
    if (advice?.withheld) this.dismiss();
    else if (!advice?.next || !position) this.#advise().hint();
    else if (advice.next !== "apply") advice.advance();
    else {
      const { step, mistakes, changes } = advice;
      this.#owner.emit("apply", { changes, step: step ?? null });
      game.write(step ? afterStep(plan, sheet, step, position) : mended(plan, sheet, mistakes));
    }
    this.#owner.notify();
  }

  /** Whether the site allows whole reasons to be shown. */
  get explains() {
    return reveals(this.#owner.reveal, "reason");
  }

  /** @param {string} placement */
  why(placement) {
    if (this.explains) this.#advise().why(placement);
  }

  listAll() {
    if (this.game.plan && !this.game.solved) this.#advise().listAll();
  }

  dismiss() {
    this.advice?.close();
    this.advice = undefined;
    this.#owner.notify();
  }

  /**
   * Letters are digits on big boards, so no command is a bare letter.
   * @param {KeyboardEvent} event
   * @param {ParentNode} root where the game is drawn
   * @returns {boolean} whether the key means anything here
   */
  press(event, root) {
    const { game, advice } = this;
    const { key, shiftKey, altKey } = event;
    if (!game.plan) return false;
    if (event.ctrlKey || event.metaKey) {
      const letter = key.toLowerCase();
      if (letter !== "z" && letter !== "y") return false;
      game.travel(letter === "y" || shiftKey ? 1 : -1);
      return true;
    }
    const digit = key === "?" ? 0 : digitOfKey(event, game.plan.size);
    if (digit) this.use(digit, altKey ? "highlight" : shiftKey ? "note" : this.tool);
    else if (altKey) return false;
    else if (key === "?") this.hint();
    else if (["Backspace", "Delete", "0", "."].includes(key)) this.erase();
    else if (key === " ") this.set({ tool: this.tool === "digit" ? "note" : "digit" });
    else if (key === "Enter" && this.tool === "colour") game.paint(this.selected, this.colour);
    else if (advice?.steer(key)) return true;
    else if (advice && key === "Escape") this.dismiss();
    // An arrow key that is pressed on a button goes back to the player's cell.
    else if (key.startsWith("Arrow")) focusCell(root, this.selected.at(-1) ?? game.plan.cells[0]);
    else return false;
    return true;
  }

  close() {
    this.advice?.close();
    this.game.close();
  }

  /** @param {Change} change */
  #onChange(change) {
    const { game } = this;
    const { notify, emit } = this.#owner;
    if (change === "change") this.dismiss();
    notify();
    if (change === "ready") emit("ready", { record: game.puzzle?.record });
    if (change === "change" || change === "tidy") emit("change", { progress: game.progress });
    if (change === "solved") emit("solved", { solution: game.sheet.filled });
    if (change === "error") emit("error", { error: game.error });
  }

  #advise() {
    this.dismiss();
    this.advice = new Advice(this.game, this.#options, {
      ...this.#owner,
      // The game has had its own `ready`.
      emit: (type, detail) => type !== "ready" && this.#owner.emit(type, detail),
    });
    return this.advice;
  }
}
