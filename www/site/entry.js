import { onceLoaded } from "./notices.js";

/** @import { SavedGame } from "./games.js" */

/**
 * The ways to bring a puzzle: a dialog, and pasting or dropping it anywhere on the page.
 * @param {(link: string) => void} accept told the puzzle's address, from `#` on
 * @param {(game: SavedGame) => void} [resume] where saved games are on offer
 */
export function createEntry(accept, resume) {
  const load = () => import("./dialogs/enter.js");
  /** @param {string | File} source */
  const offer = (source) => onceLoaded(load(), (code) => code.offer(source, { accept, resume }));
  const isTyping = (/** @type {Event} */ event) =>
    event
      .composedPath()
      .some((target) => target instanceof HTMLElement && target.matches("textarea, input"));
  /** @param {DataTransfer | null} data */
  const sourceIn = (data) => {
    const text = data?.getData("text");
    return text?.trim() ? text : data?.files[0];
  };

  document.addEventListener("paste", (event) => {
    const source = sourceIn(event.clipboardData);
    if (source && !isTyping(event)) offer(source);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    const source = file ?? (isTyping(event) ? undefined : sourceIn(event.dataTransfer));
    if (!source) return;
    event.preventDefault();
    offer(source);
  });
  return { open: () => onceLoaded(load(), (code) => code.open({ accept, resume })) };
}
