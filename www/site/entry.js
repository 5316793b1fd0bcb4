import { onceLoaded } from "./notices.js";

/** @import { Found, PageLink } from "../engine/types.js" */
/** @import { Listed } from "./games.js" */

/**
 * Whoever is given the puzzle.
 * @typedef {object} Receiver
 * @property {(link: PageLink) => unknown} accept
 * @property {(link: PageLink) => unknown} [correct] given the puzzle on show, once it has been edited
 * @property {(link: PageLink) => unknown} [hint] given a position on which a hint is wanted at once
 * @property {(game: Listed) => unknown} [resume] where saved games are on offer
 * @property {(collection: Found[]) => unknown} [collect] where a collection is wanted whole
 */

/**
 * Cells copied from a spreadsheet come with a picture of them, and their text is the better source.
 * A copied picture may come with its name or its address, which is no puzzle.
 * @param {DataTransfer | null} data
 */
function sourceIn(data) {
  const [text, file] = [data?.getData("text") ?? "", data?.files[0]];
  const isName = /^((https?|file|blob|data):\S+|.*\.\w{3,4}(?<=[a-z]))$/i.test(text.trim());
  return text.trim() && !(file && isName) ? text : file;
}

/**
 * The ways to bring a puzzle: a dialog, and pasting or dropping it anywhere on the page.
 * @param {Receiver} receiver
 */
export function createEntry(receiver) {
  const load = () => import("./dialogs/enter.js");
  /** @param {string | File} source */
  const offer = (source) => onceLoaded(load(), (code) => code.offer(source, receiver));
  const isTyping = (/** @type {Event} */ event) =>
    event
      .composedPath()
      .some((target) => target instanceof HTMLElement && target.matches("textarea, input"));

  document.addEventListener("paste", (event) => {
    const source = sourceIn(event.clipboardData);
    if (source instanceof File || (source && !isTyping(event))) offer(source);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    const source = file ?? (isTyping(event) ? undefined : sourceIn(event.dataTransfer));
    if (!source) return;
    event.preventDefault();
    offer(source);
  });
  if (location.search === "?shared") {
    history.replaceState(null, "", location.pathname + location.hash);
    onceLoaded(import("./shared.js"), (code) =>
      code.collectShared().then((file) => file && offer(file)),
    );
  }
  return {
    open: (/** @type {string} */ tab = "") =>
      onceLoaded(load(), (code) => code.open(receiver, tab)),
    edit: (/** @type {PageLink} */ link) => onceLoaded(load(), (code) => code.edit(link, receiver)),
  };
}
