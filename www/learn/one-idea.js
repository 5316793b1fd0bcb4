// The lesson on Placements, Rules and the Sledgehammer.

import { html, nothing } from "lit";
import { LessonBoard } from "./lesson-board.js";
import { ONE_IDEA } from "./lessons/index.js";
import { recordSuccess } from "./record.js";
import { say } from "./words.js";

/** @import { SudokuEngine } from "../engine/index.js" */

/** Each list, its part in the deduction, the scene from which that shows, and its cookies. */
const LISTS = [
  { name: "W", role: "premise", from: 1, cookies: ["gingersnap", "butterscotch"] },
  { name: "X", role: "premise", from: 1, cookies: ["chocolate", "snickerdoodle", "oatmeal"] },
  {
    name: "Y",
    role: "conclusion",
    from: 2,
    cookies: ["gingersnap", "oatmeal", "chocolate", "macaroon"],
  },
  {
    name: "Z",
    role: "conclusion",
    from: 2,
    cookies: ["butterscotch", "chocolate", "peanut", "snickerdoodle"],
  },
];
/** @type {Record<string, number>} the scene in which each cookie is discarded */
const DISCARDED = { macaroon: 3, peanut: 3, chocolate: 4 };
const LAST_SCENE = 4;

/** The techniques shown in each section. */
const SHAPES = {
  same: ["pointing", "naked-pair", "x-wing"],
  more: ["xy-wing", "simple-colouring", "alternating-inference-chain"],
};

export class OneIdea {
  #scene = 0;
  #boards;
  #redraw;

  /**
   * @param {SudokuEngine} engine
   * @param {() => void} redraw
   */
  constructor(engine, redraw) {
    this.#redraw = redraw;
    this.#boards = {
      same: new LessonBoard(engine, redraw, true),
      more: new LessonBoard(engine, redraw, true),
    };
  }

  open() {
    this.#boards.same.show(SHAPES.same[0]);
    this.#boards.more.show(SHAPES.more[0]);
  }

  close() {
    for (const board of Object.values(this.#boards)) board.close();
  }

  /** @param {(id: string) => string} nameOf */
  draw(nameOf) {
    return html`
      <p class="lead">${say("one-idea.text")}</p>
      <h3>${say("one-idea.rules")}</h3>
      <p>${say("one-idea.rules.text")}</p>
      <h3>${say("one-idea.cookies")}</h3>
      ${this.#drawCookies()}
      ${this.#drawShapes("same", nameOf)}
      ${this.#drawShapes("more", nameOf)}
      <p class="aside">${say("one-idea.credit")}</p>`;
  }

  /** @param {number} scene */
  #turnTo(scene) {
    this.#scene = Math.max(scene, 0) % (LAST_SCENE + 1);
    if (scene === LAST_SCENE) recordSuccess(ONE_IDEA);
    this.#redraw();
  }

  #drawCookies() {
    const scene = this.#scene;
    const roleOf = (/** @type {(typeof LISTS)[number]} */ { role, from }) =>
      scene >= from ? role : "";
    /** @param {string} cookie */
    const row = (cookie) => {
      const gone = scene >= DISCARDED[cookie];
      const dot = html`<span class="dot" role="img" aria-label=${say("cookies.on")}></span>`;
      return html`<tr class=${gone ? "gone" : ""}>
        <th scope="row"><span>${cookie}</span> ${gone ? html`<small>${say("cookies.gone")}</small>` : nothing}</th>
        ${LISTS.map((list) => html`<td class=${roleOf(list)}>${list.cookies.includes(cookie) ? dot : nothing}</td>`)}
      </tr>`;
    };
    return html`<div class="cookies">
      <table aria-label=${say("cookies.caption")}>
        <tr>
          <th scope="col">${say("cookies.cookie")}</th>
          ${LISTS.map((list) => html`<th scope="col" class=${roleOf(list)}>${list.name}<small>${roleOf(list) && say(`cookies.${list.role}`)}</small></th>`)}
        </tr>
        ${[...new Set(LISTS.flatMap(({ cookies }) => cookies))].map(row)}
      </table>
      <div>
        <div class="buttons start">
          <button aria-disabled=${scene === 0} @click=${() => this.#turnTo(scene - 1)}>${say("cookies.back")}</button>
          <button class="primary" @click=${() => this.#turnTo(scene + 1)}>${say(scene === LAST_SCENE ? "cookies.again" : "cookies.next")}</button>
        </div>
        <p aria-live="polite">${say(`cookies.${scene}`)}</p>
      </div>
    </div>`;
  }

  /**
   * @param {keyof typeof SHAPES} section
   * @param {(id: string) => string} nameOf
   */
  #drawShapes(section, nameOf) {
    const board = this.#boards[section];
    const choice = (/** @type {string} */ id) =>
      html`<button aria-pressed=${id === board.technique} @click=${() => board.show(id)}>${nameOf(id)}</button>`;
    return html`<h3>${say(`one-idea.${section}`)}</h3>
      <p>${say(`one-idea.${section}.text`)}</p>
      <div class="bar">
        <div class="switch" role="group" aria-label=${say("one-idea.shapes")}>${SHAPES[section].map(choice)}</div>
        <p class="aside">${say(`one-idea.${board.technique || SHAPES[section][0]}`)}</p>
      </div>
      ${board.draw()}`;
  }
}
