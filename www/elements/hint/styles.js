import { css } from "lit";

export const hintStyles = css`
  .hint :is(.stage, .card) { grid-area: auto; }
  .hint .stage { max-width: var(--sudoku-board-size, 22em); }
  .hint .card { min-height: 0; max-height: none; }
  .hint .card .place:has(.nowhere) { display: none; }
  .hint .quiet { position: absolute; width: 1px; height: 1px; padding: 0; overflow: hidden; clip-path: inset(50%); }
  @container (min-width: 40em) {
    .hint:has(.stage) { grid-template: "stage controls" auto "stage card" 1fr / minmax(0, var(--sudoku-board-size, 22em)) minmax(16em, 1fr); column-gap: 1.2em; align-items: start; }
    .hint:has(.stage) .stage { grid-area: stage; }
    .hint:has(.stage) .controls { grid-area: controls; }
    .hint:has(.stage) .card { grid-area: card; }
  }

  .overlay { position: absolute; inset: auto; margin: 0; padding: 0; border: 0; overflow: visible; background: none; pointer-events: none; }
  .overlay .board { overflow: visible; background: none; }
  .overlay :is(.paper, .shaded, .lines, .boxes, .rim:not(.broken), .digit:not(.supposed) text) { display: none; }
  .overlay.marked .numerals { display: none; }
  .overlay .tint:is([data-role="conclusion"], [data-role="lit"]) { fill: var(--_glow); opacity: 0.28; }
  .overlay .digit circle { fill: var(--_hue); fill-opacity: 0.18; }
`;
