import { css } from "lit";

/**
 * The layout of both elements. One column in a narrow container, two in a wide one. The buttons come before the sentence in
 * both, so that they stay put under the pointer as sentences change length.
 */
export const stepperStyles = css`
  .stepper, .hint { display: grid; gap: 0.6em; grid-template-columns: minmax(0, 1fr); }
  .hint .controls { grid-area: auto; margin: 0; }
  .stepper { outline: none; border-radius: 0.85em; }
  .stepper:focus-visible .card { border-color: var(--_accent); }
  .stage { position: relative; aspect-ratio: 1; width: 100%; max-width: var(--sudoku-board-size, 40em); justify-self: center; }
  .lens { position: absolute; inset: 0; }
  .lens:not([data-zoom="1"]) { overflow: auto; scrollbar-width: thin; }
  .zoomed { display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; }
  .zoomed > * { grid-area: 1 / 1; }
  [data-zoom="2"] .zoomed { width: 200%; }
  [data-zoom="3"] .zoomed { width: 300%; }
  .ruler { position: sticky; background: var(--_surface); }
  .ruler.across { top: 0; width: 100%; }
  .ruler.down { left: 0; }
  .zoom.button { position: absolute; top: 0; left: 0; min-height: 1.7em; padding: 0 0.2em; }
  .blank { aspect-ratio: 1; }
  .controls { display: flex; gap: 0.4em; }
  .controls .button { min-width: 2.75em; padding: 0; }
  .controls .primary { flex: 1; }
  .controls.hints { display: grid; grid-template-columns: 4.2em minmax(0, 1fr) 4.2em; gap: 0.3em; }
  .hint .controls.hints { grid-template-columns: minmax(0, 1fr) 2.75em; }
  .hint .hints:has(.side-button + .primary) { grid-template-columns: 2.75em minmax(0, 1fr) 2.75em; }
  .playing .hints .primary { grid-column: 2; }
  .hints .side-button { font-size: 0.75em; line-height: 1.1; }
  .hints .side-button > .icon:only-child { font-size: 1.3em; }
  /* A shadow lies along each edge beyond which there is more, and scrolls away as that edge is reached. */
  .scrolls {
    --_cover: linear-gradient(var(--_surface) 0 0);
    --_shade: color-mix(in srgb, var(--_ink) 35%, transparent), transparent;
    background: var(--_cover) top / 100% 0.8em local, var(--_cover) bottom / 100% 0.8em local,
      radial-gradient(farthest-side at top, var(--_shade)) left top 1px / 100% 0.7em, radial-gradient(farthest-side at bottom, var(--_shade)) left bottom 1px / 100% 0.7em, var(--_surface);
    background-repeat: no-repeat;
  }

  .card { display: flex; flex-direction: column; gap: 0.55em; padding: 0.8em 0.95em; min-height: 11em; }
  .card > * { flex: none; }
  .card h2 { margin: 0 0 0.15em; font-size: 1.1875em; line-height: 1.25; letter-spacing: -0.012em; }
  .card p { margin: 0; }
  .bad h2 { color: var(--_discard); }
  .sentence { max-height: var(--_longest, 14.5lh); overflow: auto; overflow-wrap: anywhere; }
  .reasons { margin: 0.4em 0 0; padding-left: 1.1em; font-size: 0.9em; line-height: 1.38; }
  .reasons .reasons { margin: 0; font-size: 1em; }
  .reasons li { margin-top: 0.25em; }
  .reasons ::marker { color: var(--_muted); }
  .reasons .shown { background: color-mix(in srgb, var(--_glow) 20%, transparent); border-radius: 0.3em; }
  .reasons .cell { font-weight: 500; }
  .cell { font-weight: 600; border-radius: 0.25em; cursor: default; }
  .cell:hover { background: var(--_wash); outline: 2px solid var(--_wash); }
  .aside { color: var(--_muted); font-size: 0.875em; }
  .place { display: flex; align-items: center; gap: 0.7em; min-height: 1.8em; color: var(--_muted); font-size: 0.8125em; font-weight: 600; font-variant-numeric: tabular-nums; }
  .place > :first-child { margin-right: auto; }
  .card:not([aria-busy="true"]) .searching { width: 0; margin-left: -0.7em; overflow: hidden; }
  .card .place { margin-bottom: -0.5em; }
  .badge { flex: none; padding: 0.1em 0.7em; border-radius: 1em; background: var(--_wash); }
  .out { display: flex; align-items: center; gap: 0.3em; min-height: 1.85em; color: var(--_accent); }
  .searching { visibility: hidden; }
  .growing { font-weight: 400; }
  [aria-busy="true"] .searching { visibility: visible; transition: visibility 0s 0.25s; }
  .card[aria-busy="true"] > :not(.place) { opacity: 0.35; transition: opacity 0.2s 0.25s; }

  .actions { display: flex; flex-wrap: wrap; gap: 0.4em; }
  .actions:not(:has(*)), .legend:not(:has(*)) { display: none; }
  .actions [aria-pressed="true"] { border-color: var(--_accent); box-shadow: inset 0 0 0 1px var(--_accent); background: var(--_wash); }
  .cover { display: grid; grid-template-columns: auto 1fr; gap: 0.4em 0.7em; align-items: baseline; margin: 0; font-size: 0.8125em; }
  .cover dt { font-weight: 600; }
  .cover dd { display: flex; flex-wrap: wrap; gap: 0.3em; margin: 0; }
  .cover button { padding: 0.2em 0.6em; border: 2px solid var(--_conclusion); border-radius: 0.5em; }
  .premises button { border: 2px dotted var(--_premise); background: color-mix(in srgb, var(--_premise) 12%, transparent); }
  .cover button:is(:hover, :focus) { border: 2px solid var(--_ink); }
  .eureka { font-size: 0.8125em; color: var(--_muted); }
  .eureka summary { cursor: pointer; padding: 0.25em 0; }
  .eureka code { display: block; padding: 0.5em 0.7em; border-radius: 0.5em; background: var(--_wash); color: var(--_ink); overflow-wrap: anywhere; }

  .marks { display: flex; align-items: center; gap: 0.7em; min-height: 2.75em; }
  .marks p { flex: 1; margin: 0; color: var(--_muted); font-size: 0.8125em; line-height: 1.3; }
  .switch { display: flex; padding: 0.2em; border: 1px solid var(--_line); border-radius: 0.75em; background: var(--_wash); font-size: 0.8125em; font-weight: 600; }
  .switch button { padding: 0.4em 0.75em; border-radius: 0.55em; color: var(--_muted); }
  .switch [aria-pressed="true"] { background: var(--_surface); color: var(--_ink); outline: 1px solid var(--_line); }
  .switch :focus-visible { outline: 2px solid var(--_accent); }

  @media (forced-colors: active) {
    [aria-pressed="true"] { text-decoration: underline; outline: 2px solid Highlight; }
    .chart svg { background: var(--_surface); }
  }

  @container (width < 44em) {
    /* A long sentence scrolls by itself, so that the board stays on screen with it. */
    .stepper .sentence { max-height: clamp(3.5lh, 100dvh - min(100cqw, var(--sudoku-board-size, 40em)) - 12rem - var(--_taken, 0em), 10.5lh); }
  }
  @container (width < 23em) {
    .stepper { gap: 0.35em; }
    .controls .button { min-height: 2.4em; }
    .controls .primary { font-size: 0.875em; white-space: nowrap; }
    .controls:not(.hints) .button { min-width: 2.4em; }
    .controls.hints { height: 2.4em; }
    .hints .primary .icon:first-child, .badge + .badge { display: none; }
    .card { padding: 0.3em 0.65em 0.6em; }
    .card h2 { font-size: 1em; }
    .sentence { font-size: 0.875em; line-height: 1.35; }
  }
  @container (min-width: 44em) {
    .stepper {
      --_columns: minmax(0, var(--sudoku-board-size, 40em)) minmax(19em, min(30em, 43cqw));
      grid-template:
        "stage controls" auto
        "stage card" minmax(0, auto)
        "stage list" minmax(0, 1fr)
        "marks list" auto
        / var(--_columns);
      gap: 0.75em 2em;
      justify-content: center;
    }
    .stage { grid-area: stage; }
    .controls { grid-area: controls; margin-top: 1.5em; }
    .card { grid-area: card; padding: 1em 1.2em; min-height: 14.5em; max-height: calc(var(--sudoku-board-size, 40em) - 8.6em); overflow: auto; }
    .card h2 { font-size: 1.4em; margin-bottom: 0.25em; }
    .sentence { font-size: 1.0625em; }
    .sentence:has(.reasons) { font-size: 1em; }
    .marks { grid-area: marks; padding-left: 4.2%; }
  }
`;
