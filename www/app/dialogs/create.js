import { html, nothing } from "lit";
import { EngineError } from "../../engine/index.js";
import { LEVELS, STYLES } from "../../engine/orders.js";
import { Latest } from "../../engine/signals.js";
import { ask } from "../../site/ask.js";
import { drawLayoutMenu, drawMenu, messageOf, openDialog } from "../../site/dialogs/dialog.js";
import { say } from "../../site/dialogs/order-words.js";
import { ignoreSecondClick } from "../../site/double-click.js";
import { announce } from "../../site/notices.js";

/** @import { Options, PuzzleRecord } from "../../engine/types.js" */
/** @import { Offer } from "../../engine/wasm/large/large.js" */
/** @import { Page } from "../main.js" */

/** The last order is offered again. */
const order = { style: "plain", level: "easy", technique: "", layout: "9x9" };

/**
 * A new puzzle, to order.
 * @param {Page} page
 */
export async function open({ engine, take, openDialog: openOther }) {
  const dialog = openDialog(say("create"));
  const offering = new Latest();
  /** @type {Map<string, string>} each technique's name, by its id */
  let names = new Map();
  /** @type {Offer} what the layout can have, in the order's style */
  let offer = { styles: [...STYLES], levels: LEVELS, techniques: [], usable: [] };
  /** @type {Promise<unknown>} settles when `offer` is that of the order's layout and style */
  let offered;
  /** @type {AbortController | undefined} */
  let making;
  let fault = "";
  let seconds = 0;

  /** The order as far as its layout can meet it. The rest is kept, in case the layout changes back. */
  const possible = () => ({
    style: /** @type {Options["style"]} */ (
      offer.styles.includes(order.style) ? order.style : "plain"
    ),
    level: offer.levels.includes(order.level) ? order.level : offer.levels[offer.levels.length - 1],
    technique: offer.techniques.includes(order.technique) ? order.technique : "",
    layout: order.layout,
  });

  async function followLayout() {
    const signal = AbortSignal.any([offering.start(), dialog.signal]);
    try {
      const style = /** @type {Options["style"]} */ (order.style);
      offer = await ask("offer", { layout: order.layout, style, signal });
      if (names.size === 0) {
        names = new Map((await engine.techniques({ signal })).map(({ id, name }) => [id, name]));
      }
    } catch (error) {
      if (!signal.aborted) fault = messageOf(error);
    }
    draw();
  }

  /**
   * Opens a puzzle at its start or, if it only allows the technique, where that can be used.
   * @param {PuzzleRecord} made
   * @param {AbortSignal} signal
   */
  async function handOver({ puzzle, layout, regions, constraints, practice }, signal) {
    const usable = practice && !practice.needed ? practice : undefined;
    const { entered, candidates } = usable ?? {};
    const position = { puzzle, layout, regions, constraints, entered, candidates };
    const link = await engine.write(position, { to: "link", signal });
    const found =
      usable && (await engine.hint(position, { techniques: [usable.technique], signal }));
    dialog.close();
    await take(link);
    const [step] = found?.hints ?? [];
    if (step)
      announce(say("create.usable", { name: step.name, cell: step.highlight.premise_cells[0] }));
  }

  async function make() {
    making = new AbortController();
    const signal = AbortSignal.any([making.signal, dialog.signal]);
    const clock = setInterval(() => {
      seconds += 1;
      draw();
    }, 1000);
    [fault, seconds] = ["", 0];
    draw();
    try {
      await offered;
      const { style, level, technique, layout } = possible();
      const wanted = technique ? { technique } : { grade: level };
      await handOver(await engine.generate({ ...wanted, style, layout, signal }), signal);
    } catch (error) {
      const isLimit = error instanceof EngineError && error.kind === "limit";
      if (!signal.aborted)
        fault = isLimit ? say("create.not-found", { seconds }) : messageOf(error);
    }
    clearInterval(clock);
    making = undefined;
    draw();
  }

  /** @param {keyof typeof order} key */
  const set = (key) => (/** @type {string} */ value) => {
    if (key === "level" && !value) return;
    [order[key], fault] = [value, ""];
    if (key === "level") order.technique = "";
    if (key === "layout" || key === "style") offered = followLayout();
    draw();
  };

  /** What to expect of the order. */
  function note() {
    const { style, level, technique } = possible();
    const name = names.get(technique);
    const hasFewLevels = offer.levels.length < LEVELS.length;
    if (style !== order.style)
      return say("create.no-room", { style: say(`create.style.${order.style}`) });
    if (!name) {
      const isPlain = style === "plain";
      const needs = say(`level.${level}.${isPlain ? "needs" : "constrained"}`);
      const few = hasFewLevels && say(isPlain ? "create.small" : "create.few-levels");
      const rule = !isPlain && say(`create.rule.${style}`);
      const meaning = say("create.needs", { level: say(`level.${level}`), needs });
      return [rule, meaning, few].filter(Boolean).join(" ");
    }
    const isOnlyUsable = offer.usable.includes(order.technique);
    return say(isOnlyUsable ? "create.only-usable" : "create.hardest", { name });
  }

  function draw() {
    const { style = "plain", level, technique, layout } = possible();
    const booklet = new URLSearchParams({ style, levels: level, layout });
    const styles = offer.styles.map((id) => [id, say(`create.style.${id}`)]);
    const levels = offer.levels.map((id) => [id, say(`level.${id}`)]);
    const byTechnique = technique ? [["", say("create.level.any")]] : [];
    const techniques = offer.techniques.map((id) => [id, names.get(id) ?? id]);
    dialog.show(html`
      <fieldset ?disabled=${Boolean(making)}>
        ${drawMenu(say("create.style"), styles, style, set("style"))}
        ${drawMenu(say("create.level"), [...levels, ...byTechnique], technique ? "" : level, set("level"))}
        ${style === "plain" || techniques.length > 0 ? drawMenu(say("create.technique"), [["", say("create.technique.any")], ...techniques], technique, set("technique")) : nothing}
        ${drawLayoutMenu(order.layout, set("layout"))}
      </fieldset>
      <p class="aside" aria-live="polite">${note()}</p>
      <p role="alert">${fault}</p>
      <div class="buttons" @click=${ignoreSecondClick}>
        ${making ? html`<label class="working">${say("create.working", { seconds })}<progress></progress></label>` : nothing}
        <button class=${making ? "" : "primary"} @click=${() => (making ? making.abort() : make())}>${say(making ? "cancel" : "create.make")}</button>
      </div>
      <div class="buttons start others">
        <button class="quiet" @click=${() => openOther("daily")}>${say("daily")}</button>
        <a class="button quiet" href="booklet.html#${booklet}">${say("create.booklet")}</a>
      </div>`);
  }

  draw();
  dialog.element.querySelector("select")?.focus();
  offered = followLayout();
}
