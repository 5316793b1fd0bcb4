import { css, LitElement } from "lit";
import { boardStyles } from "../board/styles.js";
import { playStyles } from "../elements/play/styles.js";
import { stepperStyles } from "../elements/walk/styles.js";
import { theme } from "../style/theme.js";
import { elementWords } from "../words/elements.js";
import { speaker } from "../words/say.js";

/** @type {import("../board/board.js").Look} how the site's own boards look */
export const LOOK = { numerals: true, notation: "r4c7", say: speaker(elementWords) };

/** `<site-figure .content=…>` shows a template in the elements' styles: a board, its pad, its card. */
class Figure extends LitElement {
  static properties = { content: { attribute: false } };
  static styles = [
    theme,
    boardStyles,
    stepperStyles,
    playStyles,
    css`.stack { display: grid; gap: 0.5em; grid-template-columns: minmax(0, 1fr); }`,
  ];

  constructor() {
    super();
    /** @type {unknown} */
    this.content = undefined;
  }

  render() {
    return this.content;
  }
}

customElements.define("site-figure", Figure);
