import { css, LitElement } from "lit";
import { baseStyles } from "../elements/base.js";
import { playStyles } from "../elements/play/styles.js";
import { editorStyles } from "./drafting-styles.js";

/** `<site-figure .content=…>` shows a template in the elements' styles: a board, its pad, its card. */
class Figure extends LitElement {
  static properties = { content: { attribute: false } };
  static styles = [
    baseStyles,
    playStyles,
    css`.stack { display: grid; gap: 0.5em; grid-template-columns: minmax(0, 1fr); }
      :host(.unlabelled) .labels { display: none; }`,
    editorStyles,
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
