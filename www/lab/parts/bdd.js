import { html, nothing } from "lit";
import { drawChart } from "../chart.js";
import { drawButton, drawNumber, grouped, MOST_SEED, Part } from "../part.js";

/** @import { Diagram } from "../engine.js" */

/** @type {Record<Diagram["order"], string>} */
const ORDERS = {
  rows: "Row by row",
  boxes: "Box by box",
  digits: "Digit by digit",
  kinds: "Cells, then houses",
  random: "Random",
};
const ORDER_IDS = /** @type {Diagram["order"][]} */ (Object.keys(ORDERS));

export class Bdd extends Part {
  static tab = "BDD";
  static title = "All solutions in one diagram";
  static about =
    `A binary decision diagram holds every grid that obeys the Rules added so far. A Rule is
    “exactly one of these candidates”. Once all are in, its paths count the solutions exactly. The count is the
    same in any order, but the size on the way is not.`;

  settings = { nodes: 200_000, seed: 1 };
  /** @type {Diagram[]} */
  diagrams = [];

  build() {
    const settings = { ...this.settings };
    return this.run(async (ask) => {
      this.diagrams = [];
      for (const [index, order] of ORDER_IDS.entries()) {
        const show = (/** @type {Diagram} */ diagram) => {
          this.diagrams[index] = diagram;
          this.progress = (index + diagram.nodes.length / (diagram.rules || 1)) / ORDER_IDS.length;
        };
        show(await ask({ task: "bdd", order, ...settings }, show));
      }
    });
  }

  picture() {
    const [first] = this.diagrams;
    if (!first) return {};
    const caption = `Singles leave ${grouped(first.variables)} candidates and ${grouped(first.rules)} Rules.`;
    return { position: first.position, caption };
  }

  draw() {
    const fields = html`${drawNumber("Node limit", this.settings, "nodes", [2, 2_000_000])}
      ${drawNumber("Seed", this.settings, "seed", [0, MOST_SEED])}`;
    const empty = drawButton("Empty 4×4", () => this.bench.visit({ puzzle: ".".repeat(16) }));
    return html`${this.drawForm(fields, "Build", () => this.build(), empty)}
      ${this.drawJob()}
      ${this.diagrams.length > 0 ? this.drawResults() : nothing}`;
  }

  drawResults() {
    const { diagrams } = this;
    const series = diagrams.map(({ order, nodes }) => ({
      name: ORDERS[order],
      points: nodes.map((count, index) => /** @type {[number, number]} */ ([index + 1, count])),
    }));
    const row = (/** @type {Diagram} */ { order, nodes, rules, count, stopped }) => html`<tr>
      <th scope="row">${ORDERS[order]}</th><td>${nodes.length} of ${rules}</td><td>${grouped(Math.max(2, ...nodes))}</td>
      <td title=${stopped ?? nothing}>${count ?? (stopped ? "over the limit" : "")}</td>
    </tr>`;
    const counted = diagrams.find(({ count }) => count !== undefined)?.count;
    const solutions = `Exactly ${counted} ${counted === "1" ? "solution" : "solutions"}.`;
    return html`<p role="status">${counted ? solutions : diagrams[0].stopped}</p>
      ${diagrams[0].rules > 1 ? drawChart(series, { x: "Rules added", y: "Nodes", logarithmic: true }) : nothing}
      <table>
        <thead><tr>${["Order", "Rules", "Most nodes", "Solutions"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${diagrams.map(row)}</tbody>
      </table>`;
  }
}
