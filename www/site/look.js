import { elementWords } from "../words/elements.js";
import { speaker } from "../words/say.js";

/** @type {import("../board/board.js").Look} how the site's own boards look */
export const LOOK = { numerals: true, notation: "r4c7", say: speaker(elementWords) };
