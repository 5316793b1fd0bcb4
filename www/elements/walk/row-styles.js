import { css } from "lit";

/** The rows of a list of steps. They load with whichever part first shows such a list. */
export const rowStyles = css`
  .row { display: flex; align-items: center; gap: 0.6em; width: 100%; padding: 0.42em 0.75em; border-radius: 0.55em; font-size: 0.875em; text-align: start; outline-offset: -2px; }
  .row:hover { background: var(--_wash); }
  .row .number, .row .effect, .run { color: var(--_muted); font-variant-numeric: tabular-nums; white-space: nowrap; }
  .row .name { flex: 1; font-weight: 600; }
  .row[aria-current] { background: color-mix(in srgb, var(--_accent) 13%, var(--_surface)); outline: 1px solid transparent; }
  .row[aria-current] * { color: var(--_ink); }
  .row[aria-current]:focus-visible { outline: 2px solid var(--_accent); }
  @media (forced-colors: active) {
    .row[aria-current] { text-decoration: underline; outline: 2px solid Highlight; }
  }
`;
