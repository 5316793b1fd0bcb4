import { html, nothing } from "lit";
import { messageOf, openDialog } from "../../site/dialogs/dialog.js";
import { say } from "../../site/dialogs/words.js";
import { sledgehammerOnly } from "./options.js";

/** @import { PuzzleRecord, Technique } from "../../engine/types.js" */
/** @import { Page } from "../main.js" */

/**
 * How hard the puzzle is, and whether logic alone solves it.
 * @param {Page} page
 */
export function open({ engine, views, rating }) {
  const dialog = openDialog(say("about"));
  const { definition, key } = views.link;
  /** @type {{rating?: PuzzleRecord | string, verdict?: PuzzleRecord | string}} a record, or why there is none */
  const known = {};
  /** @type {Technique[]} */
  let techniques = [];

  /** @type {(name: keyof typeof known, asked: Promise<PuzzleRecord>) => Promise<void>} */
  async function learn(name, asked) {
    known[name] = await asked.catch(messageOf);
    draw();
  }

  /** @param {PuzzleRecord} record */
  function drawRating({ grade, rating, effort, hardest, status, outcome }) {
    if (!grade) return html`<p>${status?.text}</p>`;
    const technique = techniques.find(({ id }) => id === hardest);
    /** @type {(id: string, value: unknown) => unknown} */
    const fact = (id, value) =>
      html`<div><dt>${say(`about.${id}`)}</dt><dd><b>${value}</b><small>${say(`about.${id}.help`)}</small></dd></div>`;
    return html`<dl class="facts">
        ${fact("level", grade.name)}
        ${rating === undefined ? nothing : fact("rating", rating.toFixed(1))}
        ${effort === undefined ? nothing : fact("effort", effort.toFixed(effort < 10 ? 1 : 0))}
      </dl>
      ${outcome === "limit" ? html`<p>${status?.text}</p>` : nothing}
      ${technique ? html`<p>${say("about.hardest")} <a href="learn.html#${technique.id}">${technique.name}</a></p>` : nothing}
      ${technique && (rating ?? 0) > technique.rating ? html`<p class="aside">${say("about.rating.above")}</p>` : nothing}`;
  }

  /** @param {PuzzleRecord} record */
  function drawVerdict({ status, logic, steps = [] }) {
    /** @param {number} step */
    const walk = (step) => {
      dialog.close();
      const only = sledgehammerOnly(techniques);
      views.visit({ definition, key, techniques: only, bookmark: { step } });
    };
    return html`<p>${status?.text}</p>
      <div class="buttons">
        ${logic === false ? html`<button @click=${() => walk(steps.length + 1)}>${say("about.stop")}</button>` : nothing}
        ${logic === undefined ? nothing : html`<button @click=${() => walk(0)}>${say("about.walk")}</button>`}
      </div>`;
  }

  function draw() {
    /** @type {(answer: PuzzleRecord | string | undefined, show: (record: PuzzleRecord) => unknown) => unknown} */
    const part = (answer, show) =>
      typeof answer === "object"
        ? show(answer)
        : html`<p class="aside">${answer ?? say("working")}</p>`;
    dialog.show(html`<div aria-live="polite">
      ${part(known.rating, drawRating)}
      <h3>${say("about.logic")}</h3>
      <p class="aside">${say("about.logic.help")} <a href="learn.html#one-idea">${say("about.logic.link")}</a></p>
      ${part(known.verdict, drawVerdict)}
    </div>`);
  }

  const listed = engine.techniques().then((all) => {
    techniques = all;
  });
  learn(
    "rating",
    listed.then(() => rating),
  );
  learn(
    "verdict",
    listed.then(() => engine.verdict(definition, { signal: dialog.signal })),
  );
  draw();
}
