import { html, nothing } from "lit";
import { drawChart } from "../chart.js";
import { drawButton, drawHeadings, drawNumber, drawSeed } from "../controls.js";
import { Part } from "../part.js";
import { grouped, say } from "../words.js";

/** @import { Diagram } from "../engine.js" */

/** @type {Diagram["order"][]} */
const ORDERS = ["rows", "boxes", "digits", "kinds", "random"];

export class Bdd extends Part {
  settings = { nodes: 200_000, seed: 1 };
  /** @type {Diagram[]} */
  diagrams = [];

  build() {
    const settings = { ...this.settings };
    return this.run(async (ask) => {
      this.diagrams = [];
      for (const [index, order] of ORDERS.entries()) {
        const show = (/** @type {Diagram} */ diagram) => {
          this.diagrams[index] = diagram;
          this.progress = (index + diagram.nodes.length / (diagram.rules || 1)) / ORDERS.length;
        };
        show(await ask({ task: "bdd", order, ...settings }, show));
      }
    });
  }

  picture() {
    const [first] = this.diagrams;
    if (!first) return {};
    const caption = say("bdd.caption", {
      candidates: grouped(first.variables),
      rules: grouped(first.rules),
    });
    return { position: first.position, caption };
  }

  draw() {
    const fields = html`${drawNumber(say("bdd.limit"), this.settings, "nodes", [2, 2_000_000])}
      ${drawSeed(this.settings)}`;
    const empty = drawButton(say("bdd.empty"), () => this.bench.visit({ puzzle: ".".repeat(16) }));
    return html`${this.drawForm(fields, say("bdd.build"), () => this.build(), empty)}
      ${this.drawJob()}
      ${this.diagrams.length > 0 ? this.drawResults() : nothing}`;
  }

  drawResults() {
    const { diagrams } = this;
    const series = diagrams.map(({ order, nodes }) => ({
      name: say(`bdd.order.${order}`),
      points: nodes.map((count, index) => /** @type {[number, number]} */ ([index + 1, count])),
    }));
    const row = (/** @type {Diagram} */ { order, nodes, rules, count, stopped }) => html`<tr>
      <th scope="row">${say(`bdd.order.${order}`)}</th><td>${say("share-of", { part: nodes.length, whole: rules })}</td><td>${grouped(Math.max(2, ...nodes))}</td>
      <td title=${stopped ?? nothing}>${count ?? (stopped ? say("bdd.over") : "")}</td>
    </tr>`;
    const counted = diagrams.find(({ count }) => count !== undefined)?.count;
    const solutions = say(counted === "1" ? "bdd.count.one" : "bdd.count", { count: `${counted}` });
    return html`<p role="status">${counted ? solutions : diagrams[0].stopped}</p>
      ${diagrams[0].rules > 1 ? drawChart(series, { x: say("bdd.x"), y: say("bdd.y"), logarithmic: true }) : nothing}
      <table>
        ${drawHeadings(["bdd.order", "bdd.rules", "bdd.most", "bdd.solutions"])}
        <tbody>${diagrams.map(row)}</tbody>
      </table>`;
  }
}
