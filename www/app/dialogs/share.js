import { html } from "lit";
import { drawMenu, messageOf, openDialog } from "../../site/dialogs/dialog.js";
import { say } from "../../site/dialogs/words.js";
import { download } from "../../site/download.js";
import { inputOf, solvingOptions } from "../../site/link.js";
import { takePicture, toPng, toSvg } from "./picture.js";
import { openWorkedSolution } from "./worked.js";

/** @import { Options } from "../../engine/types.js" */
/** @import { Page } from "../main.js" */

const FORMATS = [
  "link",
  "fpuzzles",
  "line",
  "grid",
  "pencil-marks",
  "sdx",
  "sukaku",
  "csv",
  "json",
  "forum",
];

/**
 * The position on show as a link, as text, or as a picture; and its solution as a forum post.
 * @param {Page} page
 */
export function open(page) {
  const { engine, stepper, views } = page;
  const dialog = openDialog(say("share"));
  let [format, text, note] = ["link", "", ""];

  /** @param {() => Promise<string | undefined>} action gives what to say of it */
  async function attempt(action) {
    note = (await action().catch(messageOf)) ?? "";
    draw();
  }

  /** The solution on show, by the same path. It may take a while to find. */
  async function writePost() {
    note = say("working");
    draw();
    const link = views.link.play ? views.link : await views.here();
    const options = { ...solvingOptions(link), signal: dialog.signal };
    const post = await engine.forum(inputOf(link), options);
    if (format !== "forum") return note;
    text = post;
    return say("share.forum");
  }

  /** @param {string} chosen */
  async function write(chosen) {
    [format, text, note] = [chosen, "", ""];
    if (chosen === "forum") return writePost();
    draw();
    const link = await views.here();
    const address = await engine.writeLink(link);
    const to = /** @type {Options["to"]} */ (chosen);
    const [written, lost] =
      to === "link"
        ? [new URL(address, location.href).href]
        : await Promise.all([engine.write(address, { to }), engine.lost(address, { to })]);
    if (format !== chosen) return note;
    text = written;
    const losesNotes = to !== "link" && Object.keys(link.writing?.notes ?? {}).length > 0;
    return [lost, losesNotes && say("share.notes")].filter(Boolean).join(" ");
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      return say("share.copied");
    } catch {
      dialog.element.querySelector("textarea")?.select();
      return say("share.copy.failed");
    }
  }

  /** @param {"svg" | "png"} kind */
  async function save(kind) {
    const picture = takePicture(/** @type {ShadowRoot} */ (stepper.shadowRoot));
    if (!picture) return say("share.no-board");
    download(`sudoku.${kind}`, kind === "svg" ? toSvg(picture) : await toPng(picture));
    return undefined;
  }

  function draw() {
    const formats = FORMATS.map((id) => [id, say(`format.${id}`)]);
    dialog.show(html`
      ${drawMenu(say("share.format"), formats, format, (chosen) => attempt(() => write(chosen)))}
      <textarea readonly rows=${format === "forum" ? 18 : 7} wrap=${text.includes("\n") ? "off" : "soft"} aria-label=${say(`format.${format}`)} .value=${text}></textarea>
      <div class="buttons">
        <p class="aside" aria-live="polite">${note}</p>
        <button class="primary" @click=${() => attempt(copy)}>${say("share.copy")}</button>
      </div>
      <h3>${say("share.pictures")}</h3>
      <div class="buttons start">
        <button @click=${() => attempt(() => save("png"))}>${say("share.png")}</button>
        <button @click=${() => attempt(() => save("svg"))}>${say("share.svg")}</button>
        <button @click=${() => print()}>${say("share.print")}</button>
        <button @click=${() => openWorkedSolution(page)}>${say("worked")}</button>
        <a class="button" href="booklet.html">${say("share.booklet")}</a>
      </div>`);
  }

  draw();
  dialog.element.querySelector("select")?.focus();
  attempt(() => write(format));
}
