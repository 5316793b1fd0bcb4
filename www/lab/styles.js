import { css } from "lit";

export const labStyles = css`
  .top { display: flex; flex-wrap: wrap-reverse; gap: 0 1em; margin-bottom: 0.5em; }
  nav { display: flex; flex: 1 1 auto; gap: 0.15em; margin-bottom: 0.25em; border-bottom: 1px solid var(--_line); }
  nav a {
    flex: none; padding: 0.55em 0.8em; border-bottom: 2px solid transparent; color: var(--_muted);
    font-size: 0.9375em; font-weight: 600; text-decoration: none; outline-offset: -2px;
  }
  nav a:hover { color: var(--_ink); }
  nav a[aria-current] { border-color: var(--_accent); color: var(--_accent); }

  .bench { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 32em); gap: 1.25em; align-items: start; }
  figure { margin: 0; }
  .grid { position: sticky; top: 0.5em; }
  .grid .board { height: auto; max-height: calc(100dvh - 10.5em); min-height: 18em; }
  .grid figcaption { min-height: 1.5em; margin-top: 0.3em; text-align: center; }
  figcaption, .note, caption, dt, .job { color: var(--_muted); font-size: 0.8125em; }
  .panel { padding: 1em 1.15em; }
  h2 { margin: 0; font-size: 1.2em; letter-spacing: -0.01em; }
  h3 { margin: 1.2em 0 0; font-size: 0.9375em; }
  p { margin: 0.5em 0; }
  p:empty { margin: 0; }
  .about, details p { color: var(--_muted); font-size: 0.875em; }
  [role="alert"] { color: var(--_discard); overflow-wrap: anywhere; }

  .row { display: flex; flex-wrap: wrap; align-items: end; gap: 0.5em; margin-top: 0.6em; }
  .row .button { font-size: 0.875em; }
  .field { display: grid; gap: 0.15em; color: var(--_muted); font-size: 0.75rem; font-weight: 600; }
  .field.wide { margin-top: 0.7rem; }
  .field > * {
    min-width: 0; height: 2.75em; padding: 0 0.6em; border: 1px solid var(--_line); border-radius: 0.65em;
    background: var(--_surface); color: var(--_ink); font: inherit; font-size: 0.875rem; font-weight: 400;
  }
  .field input { width: 6.6em; }
  .field input:invalid { border-color: var(--_discard); }
  .field textarea { height: auto; padding: 0.5em 0.7em; background: var(--_wash); resize: vertical; }
  .field textarea, code, pre, .tree { font-family: ui-monospace, monospace; }
  .switch { display: flex; align-items: center; gap: 0.35em; min-height: 2.75em; font-size: 0.875em; }
  .switch input { width: 1.15em; height: 1.15em; accent-color: var(--_accent); }
  details { margin-top: 0.6em; padding-top: 0.6em; border-top: 1px solid var(--_line); }
  summary { cursor: pointer; font-size: 0.875em; font-weight: 600; }

  .job { display: flex; align-items: center; min-height: 2.9em; }
  /* A job that is over at once shows nothing. */
  .running { display: flex; flex: 1; align-items: center; gap: 0.75em; font-size: 0.9rem; animation: appear 0.25s step-end; }
  @keyframes appear { from { opacity: 0; } }
  progress { flex: 1; accent-color: var(--_accent); }

  .facts { display: flex; flex-wrap: wrap; gap: 0.4em; margin: 0.5em 0; }
  .facts div { flex: 1 1 auto; padding: 0.4em 0.65em; border-radius: 0.6em; background: var(--_wash); }
  dd { margin: 0; font-weight: 650; font-variant-numeric: tabular-nums; }
  .scroll, pre { overflow-x: auto; }
  pre { margin: 0; padding: 0.7em; border-radius: 0.6em; background: var(--_wash); font-size: 0.8125em; }
  table { width: 100%; border-collapse: collapse; font-size: 0.8125em; font-variant-numeric: tabular-nums; white-space: nowrap; }
  caption { padding-top: 0.6em; font-size: inherit; text-align: left; }
  th, td { padding: 0.35em 0 0.35em 0.6em; text-align: right; }
  th:first-child { padding-left: 0; text-align: left; }
  thead th { border-bottom: 1px solid var(--_line); color: var(--_muted); }
  th { font-weight: 600; }
  td .button { min-height: 2em; }
  .bar { width: 50%; }
  .bar svg { display: block; width: 100%; height: 1em; fill: var(--_accent); }

  .event { min-height: 6.4em; padding: 0.1em 0.8em; border-left: 4px solid var(--_premise); border-radius: 0.4em; background: var(--_wash); }
  .event:is([data-event="decide"], [data-event="backtrack"]) { border-color: var(--_conclusion); }
  .event:is([data-event="conflict"], [data-event="unsatisfiable"]) { border-color: var(--_discard); }
  .event[data-event="satisfiable"] { border-color: var(--_true); }
  .clause { color: var(--_muted); font-size: 0.8125em; }
  code { color: var(--_ink); }
  code.false { color: var(--_muted); text-decoration: line-through; }
  code.forced { font-weight: 700; }
  /* The reversed column keeps the newest branch in view. */
  .tree { display: flex; flex-direction: column-reverse; max-height: 13em; overflow: auto; font-size: 0.75rem; }
  .tree svg { flex: none; fill: var(--_ink); }
  .tree circle { fill: var(--_accent); }
  .branch { cursor: pointer; }
  .branch path { fill: none; stroke: var(--_border); }
  .branch .cross-out { stroke: var(--_discard); stroke-width: 2; }
  .branch.failed { fill: var(--_muted); }

  .chart > svg { display: block; width: 100%; fill: var(--_muted); font-size: 11.5px; }
  svg text.start { text-anchor: start; }
  svg text.end { text-anchor: end; }
  .rule-line { stroke: var(--_line); }
  .series { fill: none; stroke: var(--_accent); stroke-width: 2; stroke-linejoin: round; }
  .s1 { stroke: var(--_conclusion); }
  .s2 { stroke: var(--_muted); }
  .s3 { stroke: var(--_true); }
  .s4 { stroke: var(--_discard); }
  .dashed { stroke-dasharray: 5 4; }
  .chart figcaption { display: flex; flex-wrap: wrap; gap: 0 1em; margin: 0.3em 0 0.6em; }
  .chart figcaption svg { width: 1.6em; margin-right: 0.35em; vertical-align: middle; }

  @container (width < 47em) {
    .bench { grid-template-columns: minmax(0, 1fr); gap: 0.3em; }
    .grid { position: static; }
    ::slotted(*) { flex: 1 1 100%; }
    /* The controls come straight after the board, so that both are in view. */
    .panel { display: flex; flex-direction: column; padding: 0.8em; }
    .about { order: 1; margin-top: 0.8em; padding-top: 0.8em; border-top: 1px solid var(--_line); }
    .row { gap: 0.35em; }
    .row .button { padding: 0 0.55em; }
    table { font-size: 0.6875em; }
    th, td { padding-left: 0.4em; font-weight: 400; }
    h2 { font-size: 1em; }
    .job { min-height: 2.4em; }
    nav { flex-wrap: wrap; justify-content: center; }
    nav a { padding: 0.45em 0.6em; font-size: 0.875em; }
  }
`;
