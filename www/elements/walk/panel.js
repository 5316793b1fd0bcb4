/** @import { Look } from "../../board/board.js" */
/** @import { Walk } from "./walk.js" */

/**
 * What an element gives its board and its card.
 * @typedef {ReturnType<typeof createViewer> & Settings} Panel
 */

/**
 * @typedef {object} Settings
 * @property {Walk} [walk]
 * @property {Look} look
 * @property {string} [lessons] the start of each lesson's address
 * @property {boolean} asCover whether steps are shown as Premises and Conclusions
 * @property {(asCover: boolean) => void} showCover
 * @property {(command: "enter" | "leave" | "retry") => void} [run]
 */

/**
 * An element, as the state behind it knows it.
 * @typedef {object} Owner
 * @property {() => void} notify told of every change
 * @property {(type: string, detail: object) => void} emit told what a site may listen for
 */

const MOST_ZOOM = 3;

/**
 * How the reader looks at a board: how far it is magnified, and the Rule being pointed at.
 * @param {() => void} redraw
 */
export function createViewer(redraw) {
  const viewer = {
    zoom: 1,
    lit: /** @type {string | undefined} */ (undefined),
    zoomIn() {
      viewer.zoom = (viewer.zoom % MOST_ZOOM) + 1;
      redraw();
    },
    /** @param {string} [rule] */
    light(rule) {
      viewer.lit = rule;
      redraw();
    },
  };
  return viewer;
}
