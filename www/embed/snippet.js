// From the Embed page's choices to the HTML that a site pastes.

/// <reference types="vite/client" />
import applySource from "./apply.js?raw";

/**
 * @typedef {object} Choices
 * @property {"stepper" | "playable" | "hint"} what
 * @property {"script" | "iframe"} how
 * @property {string} daily a level, or nothing for the puzzle given
 * @property {string} style of the daily puzzle
 * @property {string} keep
 * @property {string} puzzle
 * @property {string} step
 * @property {string} grid
 * @property {string} constraints as JSON. A puzzle's own text has its constraints in it
 * @property {string} highlights
 * @property {string} maxRating
 * @property {string} path
 * @property {string} reveal
 * @property {string} notation
 * @property {string} marks
 * @property {string} scheme
 * @property {string} accent
 */

/** @typedef {{tag: string, attributes: Record<string, string>, script?: string}} Snippet */

/** The choices that a snippet need not state. */
export const DEFAULTS = {
  daily: "",
  style: "plain",
  keep: "",
  step: "0",
  highlights: "board",
  maxRating: "",
  path: "easiest",
  reveal: "apply",
  notation: "r4c7",
  marks: "dots",
  scheme: "",
  accent: "#2b50d0",
};

/** The optional choices that each kind of widget takes. */
export const TAKES = {
  stepper: [
    "daily",
    "style",
    "puzzle",
    "step",
    "maxRating",
    "path",
    "notation",
    "marks",
    "scheme",
    "accent",
  ],
  playable: [
    "daily",
    "style",
    "puzzle",
    "keep",
    "maxRating",
    "path",
    "reveal",
    "notation",
    "scheme",
    "accent",
  ],
  hint: [
    "grid",
    "constraints",
    "highlights",
    "maxRating",
    "path",
    "reveal",
    "notation",
    "scheme",
    "accent",
  ],
};

/**
 * Whether a choice applies, given the others.
 * @param {Choices} choices
 * @param {string} name
 */
export const takes = ({ what, daily }, name) =>
  TAKES[what].includes(name) && name !== (daily ? "puzzle" : "style");

/** A frame cannot grow with what is in it, so it is tall enough for the narrow layout, which is the taller. */
const FRAME_HEIGHT = { stepper: "720", playable: "900" };

/**
 * @param {Choices} choices
 * @param {string} base the address of the folder that the site's files are in
 * @returns {Snippet}
 */
export function snippetOf(choices, base) {
  const { what, how } = choices;
  const stated = Object.entries(choices)
    .filter(([name]) => takes(choices, name))
    .filter(([name, value]) => value && value !== Reflect.get(DEFAULTS, name))
    .map(([name, value]) => [name === "maxRating" ? "max-rating" : name, value]);
  const { scheme, accent, style: kind, ...attributes } = Object.fromEntries(stated);
  if (kind) attributes.daily += ` ${kind}`;

  if (how === "iframe" && what !== "hint") {
    const { puzzle: p = "", step: s, ...others } = attributes;
    const keys = { p, s, play: what === "playable" && "1", ...others, scheme, accent };
    const fragment = new URLSearchParams(Object.entries(keys).filter(([, value]) => value));
    const src = new URL(`frame.html#${fragment}`, base).href;
    const height = FRAME_HEIGHT[what];
    return {
      tag: "iframe",
      attributes: { src, title: "Sudoku", width: "100%", height, frameborder: "0" },
    };
  }
  if (what === "playable") attributes.playable = "";
  if (attributes.keep) attributes.keep = "";
  const style = [scheme && `color-scheme: ${scheme}`, accent && `--sudoku-accent: ${accent}`];
  if (scheme || accent) attributes.style = style.filter(Boolean).join("; ");
  const tag = what === "hint" ? "sudoku-hint" : "sudoku-stepper";
  return { tag, attributes, script: new URL("elements.js", base).href };
}

/** @param {string} text */
const quote = (text) =>
  `"${text.replace(/[&"<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`).replaceAll("&#38;", "&amp;")}"`;

/**
 * JSON is full of double quotes, and stays legible between single ones.
 * @param {string} text
 */
const quoteJson = (text) =>
  `'${text.replace(/[&'<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`)}'`;

const APPLY = `<script type="module">
  document.querySelector("sudoku-hint").addEventListener("apply", applyHint);

${applySource.slice(applySource.indexOf("function applyHint")).trim().replace(/^/gm, "  ")}
</script>`;

/** @param {Snippet} snippet */
export function htmlOf({ tag, attributes, script }) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}=${(name === "constraints" ? quoteJson : quote)(value)}` : name,
  );
  const lines = [
    script && `<script type="module" src=${quote(script)}></script>`,
    `<${[tag, ...written].join("\n  ")}\n></${tag}>`,
    tag === "sudoku-hint" && !attributes.reveal && APPLY,
  ];
  return lines.filter(Boolean).join("\n");
}
