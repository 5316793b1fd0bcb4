import { css } from "lit";

/**
 * The colours and controls that all elements share. A site sets the `--sudoku-` properties, and
 * chooses light or dark with `color-scheme`, which the elements inherit.
 */
export const theme = css`
  :host {
    --_surface: var(--sudoku-surface, light-dark(#fff, #171d27));
    --_ink: var(--sudoku-ink, light-dark(#17212f, #e9edf4));
    --_muted: var(--sudoku-muted, light-dark(#586475, #9daabc));
    --_line: var(--sudoku-line, light-dark(#d9dee6, #2e3847));
    --_border: var(--sudoku-border, light-dark(#364255, #75839a));
    --_accent: var(--sudoku-accent, light-dark(#2b50d0, #93b1ff));
    --_premise: var(--sudoku-premise, light-dark(#0097b5, #2fcdea));
    --_conclusion: var(--sudoku-conclusion, light-dark(#cf7a00, #f3b23c));
    --_discard: var(--sudoku-discard, light-dark(#cb1f35, #ff7b86));
    --_place: var(--sudoku-place, var(--_ink));
    --_link: var(--sudoku-link, light-dark(#7a3bd2, #c3a0ff));
    --_true: var(--sudoku-true, light-dark(#12934a, #4cd68a));
    --_glow: #ffc53d;
    --_wash: color-mix(in srgb, var(--_ink) 6%, var(--_surface));
    display: block;
    container-type: inline-size;
    color: var(--_ink);
    font-family: var(--sudoku-font, Inter, system-ui, sans-serif);
    line-height: 1.45;
  }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--_accent); outline-offset: 2px; }

  button { font: inherit; color: inherit; background: none; border: 0; padding: 0; cursor: pointer; touch-action: manipulation; }
  .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 0.4em;
    min-height: 2.75em; padding: 0 0.75em; border: 1px solid var(--_line); border-radius: 0.65em;
    background: var(--_surface); font-weight: 600; text-decoration: none; transition: background 0.12s, opacity 0.12s;
  }
  .button:hover { background: var(--_wash); }
  .button.primary { background: var(--_accent); border-color: var(--_accent); color: var(--_surface); }
  .button.primary:hover { background: color-mix(in srgb, var(--_accent) 86%, var(--_ink)); }
  .button.small { min-height: 2.4em; font-size: 0.875em; color: var(--_accent); }
  .button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
  .icon { width: 1.2em; height: 1.2em; flex: none; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
  .panel { background: var(--_surface); border: 1px solid var(--_line); border-radius: 0.85em; }

  @media (prefers-reduced-motion: reduce) {
    * { transition-duration: 0s !important; animation: none !important; }
  }
`;
