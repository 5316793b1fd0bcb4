import { html } from "lit";
import { drawLayoutMenu, drawMenu, messageOf, openDialog } from "../../site/dialogs/dialog.js";
import { say } from "../../site/dialogs/words.js";
import { linkTo, writeLink } from "../../site/link.js";

/** @import { Page } from "../main.js" */

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];

/** The last order is offered again. */
const order = { level: "easy", technique: "", layout: "9x9" };

/**
 * A new puzzle, to order.
 * @param {Page} page
 */
export async function open({ engine, take }) {
  const dialog = openDialog(say("create"));
  /** @type {string[][]} */
  let techniques = [];
  /** @type {AbortController | undefined} */
  let making;
  let fault = "";
  let seconds = 0;

  async function make() {
    making = new AbortController();
    const signal = AbortSignal.any([making.signal, dialog.signal]);
    const clock = setInterval(() => draw({ elapsed: seconds + 1 }), 1000);
    fault = "";
    draw({ elapsed: 0 });
    try {
      const { level, technique, layout } = order;
      const wanted = technique ? { technique } : { level };
      const made = await engine.generate({ ...wanted, layout, signal });
      dialog.close();
      take(writeLink(linkTo(made)));
    } catch (error) {
      if (!signal.aborted) fault = messageOf(error);
    }
    clearInterval(clock);
    making = undefined;
    draw();
  }

  function draw({ elapsed = seconds } = {}) {
    seconds = elapsed;
    /** @param {keyof typeof order} key */
    const set = (key) => (/** @type {string} */ value) => {
      order[key] = value;
      if (key === "level") order.technique = "";
      draw();
    };
    const levels = LEVELS.map((id) => [id, say(`level.${id}`)]);
    const byTechnique = order.technique ? [["", say("create.level.any")]] : [];
    dialog.show(html`
      <fieldset ?disabled=${Boolean(making)}>
        ${drawMenu(say("create.level"), [...levels, ...byTechnique], order.technique ? "" : order.level, set("level"))}
        ${drawMenu(say("create.technique"), [["", say("create.technique.any")], ...techniques], order.technique, set("technique"))}
        ${drawLayoutMenu(order.layout, set("layout"))}
      </fieldset>
      <p role="alert">${fault}</p>
      <div class="buttons">
        ${making ? html`<label class="working">${say("create.working", { seconds })}<progress></progress></label>` : ""}
        <button class=${making ? "" : "primary"} @click=${() => (making ? making.abort() : make())}>${say(making ? "cancel" : "create.make")}</button>
      </div>`);
  }

  draw();
  dialog.element.querySelector("select")?.focus();
  techniques = (await engine.techniques().catch(() => [])).map(({ id, name }) => [id, name]);
  draw();
}
