import { css, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";

/**
 * Each kind's colour is mixed with the surface, so that it is pale enough in either theme for candidates to lie on it.
 * A picture of the board copies each shape's own style, so opacity is set on shapes and not on groups.
 */
const constraintStyles = css`
  .constraint { --_tone: var(--_ink); --_share: 100%; --_colour: color-mix(in srgb, var(--_tone) var(--_share), var(--_surface)); }
  .constraint path { fill: none; stroke: var(--_colour); stroke-linecap: round; stroke-linejoin: round; }
  .constraint .dashes { stroke-dasharray: 4 3; stroke-linecap: butt; }
  .constraint .solid { fill: var(--_colour); stroke: none; }
  .constraint .hollow { fill: var(--_surface); }
  .constraint text { fill: var(--_ink); font-weight: 650; }

  [data-kind="cage"] { --_share: 66%; }
  [data-kind="thermometer"], [data-kind="odd"], [data-kind="even"] { --_share: 17%; }
  [data-kind="palindrome"] { --_share: 26%; }
  [data-kind="arrow"] { --_share: 50%; }
  [data-kind="between"] { --_tone: light-dark(#8a6a3c, #d8b98a); --_share: 48%; }
  [data-kind="whisper"] { --_tone: #1fbf55; --_share: 46%; }
  [data-kind="renban"] { --_tone: #c257f0; --_share: 36%; }
  [data-kind="region-sum"] { --_tone: #2e96ff; --_share: 40%; }
  [data-kind="diagonal"] { --_tone: var(--_accent); --_share: 45%; }
  [data-kind="ratio"] .solid { fill: light-dark(var(--_ink), #000); stroke: light-dark(transparent, var(--_muted)); stroke-width: 1.3; }
  [data-kind="ratio"] text { fill: #fff; }
  [data-kind="difference"] .hollow { fill: #fff; }
  [data-kind="difference"] text { fill: #17212f; }
  .constraint:is([data-kind="arrow"], [data-kind="between"]) .hollow { fill: none; }
  .constraint:is([data-kind="minimum"], [data-kind="maximum"]) { --_share: 75%; }
  .constraint:is([data-kind="minimum"], [data-kind="maximum"]) .solid { fill: var(--_ink); fill-opacity: 0.11; }
  .constraint:is([data-kind="clone"], [data-kind="extra"], [data-kind="window"]) .solid { fill: var(--_tone); fill-opacity: 0.14; }
  [data-kind="clone"] { --_tone: #e0589a; }
  [data-kind="clone"] text { fill: var(--_muted); font-style: italic; }
  [data-kind="extra"], [data-kind="window"] { --_tone: var(--_muted); --_share: 60%; }

  .constraint .glow { stroke: var(--_premise); }
  .constraint[data-state="used"] .dashes { stroke: var(--_premise); stroke-width: 3; stroke-dasharray: none; }
  .constraint[data-state="used"] text { font-weight: 800; }
  .constraint[data-state="used"]:is([data-kind="sandwich"], [data-kind="little-killer"]) text { fill: var(--_premise); }
  .constraint[data-state="unused"] .dashes { opacity: 0.6; }
  .added { fill: var(--_link); fill-opacity: 0.11; }
  .added-edge { fill: none; stroke: var(--_link); stroke-width: 4; stroke-linecap: round; }
  .legend .named::first-letter { text-transform: uppercase; }

  /* Candidates give way to what is drawn under them. A fit marks every candidate of its cells, and discs would bury its line. */
  .constraints ~ .dots { opacity: 0.5; }
  .board:has([data-state="used"]) .numerals { opacity: 0.65; }
  :is(.board, .legend):has([data-state="used"]):not(:has(.link)) .chip[data-role="premise"] {
    & path:not(.strike) { fill: none; stroke: none; }
    & text { fill: color-mix(in srgb, var(--_premise) 55%, var(--_ink)); font-size: 16.5px;
      text-shadow: 0 0 2px var(--_surface), 0 0 2px var(--_surface), 0 0 2px var(--_surface), 0 0 2px var(--_surface); }
  }
  /* The frame of a chosen cell lies on the cell's border, clear of a sum. */
  .sheet:has([data-kind="cage"]) .grid rect { transform-box: fill-box; transform-origin: center; scale: 1.07; }

  .overlay .constraint:not([data-state="used"]), .overlay .constraint :is(text, .line, .solid, .hollow) { display: none; }
  .overlay .constraint .glow { opacity: 0.3; }

  .rules { display: block; min-width: 0; overflow: hidden; font-size: 0.8125em; line-height: 1.3; }
  .rules summary { padding: 0.6em 1.17em; color: var(--_muted); font-weight: 600; cursor: pointer; outline-offset: -2px; }
  .rules .author { margin-left: 0.6em; font-weight: 400; overflow-wrap: anywhere; }
  .rules .miscount { margin: 0 0 0.4em; color: var(--_discard); }
  .rules > div { max-height: 16em; margin-top: -0.2em; padding: 0 1.17em 0.7em; overflow: auto; scrollbar-width: thin; outline-offset: -2px; }
  .rules ul { display: grid; gap: 0.3em; margin: 0; padding: 0; list-style: none; }
  .rules li { display: flex; align-items: center; gap: 0.7em; }
  .rules svg { flex: none; width: 2.1em; height: 2.1em; }
  .rules .whole { fill: none; stroke: var(--_muted); stroke-linejoin: round; }
  .rules .written { margin: 0.6em 0 0; color: var(--_muted); white-space: pre-line; overflow-wrap: anywhere; }
  .printed .rules > div { max-height: none; }
  @container (min-width: 44em) {
    .stepper:has(> .rules) {
      grid-template: "stage controls" auto "stage card" minmax(0, auto) "stage list" minmax(8em, 1fr) "stage rules" auto "marks rules" auto / var(--_columns);
    }
    .stepper > .rules { grid-area: rules; align-self: start; }
    .rules > div { max-height: 7.6em; }
  }
`;

/** Adds the styles to the element that draws this, since they come later than its own. */
export const adoptConstraintStyles = directive(
  class extends Directive {
    render() {
      return nothing;
    }

    /** @param {import("lit").ChildPart} part */
    update({ options }) {
      const host = /** @type {import("lit").LitElement} */ (options?.host);
      const sheets = /** @type {ShadowRoot} */ (host.renderRoot).adoptedStyleSheets;
      const sheet = /** @type {CSSStyleSheet} */ (constraintStyles.styleSheet);
      if (!sheets.includes(sheet)) sheets.push(sheet);
      return nothing;
    }
  },
);
