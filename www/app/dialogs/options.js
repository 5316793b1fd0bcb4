import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { messageOf, openDialog } from "../../site/dialogs/dialog.js";
import { say } from "../../site/dialogs/words.js";
import { Shelf } from "../../storage/shelf.js";
import { PATHS, PathSummaries } from "./path-summaries.js";

/** @import { PathKind, Technique } from "../../engine/types.js" */
/** @import { Page } from "../main.js" */

/** @type {Shelf<{ids: string}>} the techniques last chosen by hand, which are offered again */
const remembered = new Shelf("settings", ({ ids }) => typeof ids === "string");

/**
 * The techniques of a verdict: the Sledgehammer, and the singles that fill cells in.
 * @param {Technique[]} techniques
 */
export const sledgehammerOnly = (techniques) =>
  techniques
    .filter(({ id, family }) => family === "singles" || id === "sledgehammer")
    .map(({ id }) => id)
    .join(" ");

/**
 * Which path the steps take, and which techniques the steps and hints may use.
 * @param {Page} page
 */
export async function open({ engine, views }) {
  const { link } = views;
  const dialog = openDialog(say("options"));
  const all = await engine.techniques().catch(messageOf);
  if (typeof all === "string") return dialog.show(html`<p role="alert">${all}</p>`);
  const everything = all.map(({ id }) => id);
  const presets = { all: undefined, sledgehammer: sledgehammerOnly(all) };
  const families = Map.groupBy(all, ({ family }) => family);
  const chosen = new Set(
    (link.techniques ?? remembered.get("techniques")?.ids)?.split(/[\s,]+/) ?? everything,
  );
  const state = {
    preset: Object.entries(presets).find(([, ids]) => ids === link.techniques)?.[0] ?? "chosen",
    uniqueness: link.uniqueness !== false,
    trim: Boolean(link.trim),
    path: link.path,
  };
  const summaries = new PathSummaries(draw, dialog.signal);
  const start = link.play ? link : await views.here();
  const isEmpty = () => state.preset === "chosen" && !everything.some((id) => chosen.has(id));

  const chosenIds = () => everything.filter((id) => chosen.has(id));

  function options() {
    const own = chosenIds().length < everything.length ? chosenIds().join(" ") : undefined;
    const { preset, ...others } = state;
    return { ...others, techniques: { ...presets, chosen: own }[preset] };
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    if (isEmpty()) return;
    if (state.preset === "chosen") remembered.set("techniques", { ids: chosenIds().join(" ") });
    dialog.close();
    views.restrict(options());
  }

  /** @type {(type: string, label: string, on: boolean, set: (on: boolean) => void, help?: string) => unknown} */
  function choice(type, label, on, set, help) {
    const onChange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      set(target.checked);
      draw();
    };
    return html`<label class="choice"><input type=${type} name=${type} .checked=${live(on)} @change=${onChange} />
      <span>${label}${help ? html`<small>${help}</small>` : nothing}</span></label>`;
  }

  /** @type {(label: string, members: Technique[]) => unknown} */
  const tick = (label, members) =>
    choice(
      "checkbox",
      label,
      members.every(({ id }) => chosen.has(id)),
      (on) => {
        for (const { id } of members) chosen[on ? "add" : "delete"](id);
      },
    );

  /** @param {[string, Technique[]]} family */
  const drawFamily = ([id, members]) => html`<details>
    <summary>${say(`family.${id}`)} <small>${say("options.some", { count: members.filter(({ id }) => chosen.has(id)).length, all: members.length })}</small></summary>
    ${tick(say("options.family"), members)}${members.map((member) => tick(member.name, [member]))}
  </details>`;

  /** @param {PathKind} path */
  function drawPath(path) {
    const { outcome, hard: count = 0 } = summaries.known.get(path) ?? {};
    let size = summaries.known.has(path) ? "" : say("path.counting");
    if (outcome === "solved") size = say(count > 0 ? "path.count" : "path.none", { count });
    if (outcome === "stuck" || outcome === "limit") size = say("path.stuck");
    const onChange = () => Object.assign(state, { path });
    return html`<label class="choice"><input type="radio" name="path" .checked=${live(path === state.path)} @change=${onChange} />
      <span>${say(`path.${path}`)}<small>${say(`path.${path}.help`)}</small></span><b class="size">${size}</b></label>`;
  }

  function draw() {
    if (!isEmpty()) summaries.follow({ ...start, ...options() });
    /** @param {string} preset */
    const radio = (preset) =>
      choice(
        "radio",
        say(`options.${preset}`),
        preset === state.preset,
        () => Object.assign(state, { preset }),
        say(`options.${preset}.help`),
      );
    /** @param {"uniqueness" | "trim"} name */
    const toggle = (name) =>
      choice(
        "checkbox",
        say(`options.${name}`),
        state[name],
        (on) => Object.assign(state, { [name]: on }),
        say(`options.${name}.help`),
      );
    dialog.show(html`<form @submit=${onSubmit}>
      <fieldset><legend>${say("path")}</legend>${PATHS.map(drawPath)}<p class="aside">${say("path.help")}</p></fieldset>
      <fieldset><legend>${say("options.techniques")}</legend>${["all", "sledgehammer", "chosen"].map(radio)}</fieldset>
      ${state.preset === "chosen" ? html`<div class="families scrolls">${[...families].map(drawFamily)}</div>` : nothing}
      <fieldset><legend>${say("options.steps")}</legend>${toggle("uniqueness")}${toggle("trim")}</fieldset>
      <p role="alert">${isEmpty() ? say("options.none") : ""}</p>
      <div class="buttons foot"><button class="primary">${say("options.apply")}</button></div>
    </form>`);
  }

  draw();
  /** @type {HTMLElement | null} */ (dialog.element.querySelector(":checked"))?.focus();
}
