import { html } from "lit";
import { LEVELS, STYLES } from "../../engine/orders.js";
import { drawMenu, openDialog } from "../../site/dialogs/dialog.js";
import { say } from "../../site/dialogs/order-words.js";

/** The last kind is offered again. */
let style = "plain";

/** Today's puzzles, one for each level. Each is a link, so that it can be a bookmark. */
export function open() {
  const dialog = openDialog(say("daily"));
  const date = new Date().toLocaleDateString([], { dateStyle: "full" });

  /** @param {string} level */
  const row = (level) => html`<li>
    <a class="button row" href="#daily=${style === "plain" ? level : `${level}+${style}`}">
      <b>${say(`level.${level}`)}</b>
      <small>${say(`level.${level}.${style === "plain" ? "needs" : "constrained"}`)}</small>
    </a>
  </li>`;

  /** @param {string} chosen */
  function draw(chosen) {
    style = chosen;
    const styles = STYLES.map((id) => [id, say(`create.style.${id}`)]);
    dialog.show(html`<p class="aside">${say("daily.help", { date })}</p>
      ${drawMenu(say("create.style"), styles, style, draw)}
      <ul class="rows levels">${LEVELS.map(row)}</ul>`);
  }

  draw(style);
}
