import { css } from "lit";

/** The tools and hints of the playable mode, on top of the stepper's own styles. */
export const playStyles = css`
  .tools, .side { display: flex; flex-direction: column; gap: 0.5em; min-width: 0; }
  .line { display: flex; align-items: center; gap: 0.3em; }
  .pad { display: flex; flex-wrap: wrap; gap: 0.25em; }
  .pad .button { flex: 1 0 calc(11.1% - 0.25em); min-height: 2.3em; padding: 0; color: var(--_accent); font-size: 1.25em; font-weight: 500; }
  [data-tool="note"] .pad .button { min-height: 3.2857em; color: var(--_muted); font-size: 0.875em; }
  .pad [aria-pressed="true"] { background: var(--_accent); color: var(--_surface); }
  .line .switch { flex: 1; min-width: 0; }
  .line .switch button { flex: auto; padding: 0.6em 0.2em; }
  .line .square { flex: none; width: 2.4em; min-height: 2.55em; padding: 0; }
  .controls .wide { padding: 0 0.6em; font-size: 0.875em; line-height: 1.15; }
  .side .controls .primary { flex: 1 0 auto; padding: 0 0.6em; }
  .controls .square { flex: none; }
  .side .card { min-height: 0; }
  .side .card .place:has(.nowhere) { display: none; }
  .why { align-items: center; font-weight: 600; }
  .why .button { min-width: 2.4em; padding: 0; }
  .keys { font-size: 0.8125em; }
  @media (hover: none) { .keys { display: none; } }

  .colour-1 { --_paint: #f2c200; }
  .colour-2 { --_paint: #19b35a; }
  .colour-3 { --_paint: #2f8cff; }
  .colour-4 { --_paint: #ff5c9d; }
  .colour-5 { --_paint: #ff7a1a; }
  .colour-6 { --_paint: #9b5cff; }
  .ink * { fill: var(--_paint); fill-opacity: 0.3; }
  .ink circle { stroke: var(--_paint); stroke-width: 1.5; }
  .ink .same { --_paint: var(--_accent); fill-opacity: 0.16; }
  .swatch { flex: 1; height: 2em; border-radius: 0.5em; background: var(--_paint); forced-color-adjust: none; }
  .swatch[aria-pressed="true"] { box-shadow: inset 0 0 0 2px var(--_ink), inset 0 0 0 4px var(--_surface); }

  /* On a phone a reason takes the tools' place, so that it is on screen with the board. */
  @container (width < 44em) { .tools.resting { display: none; } }
  @container (min-width: 44em) {
    .stepper.playing { grid-template-areas: "stage tools" "stage side"; grid-template-rows: auto minmax(0, 1fr); }
    .tools { grid-area: tools; margin-top: 1.5em; }
    .side { grid-area: side; gap: 0.75em; contain: size; }
    .side .controls { margin-top: 0; }
    .side .card { flex: 0 1 auto; max-height: none; }
    .side .list { flex: 1 0 8.5em; }
  }
`;
