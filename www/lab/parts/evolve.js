import { html } from "lit";
import { drawChart } from "../chart.js";
import {
  drawButton,
  drawChoice,
  drawFacts,
  drawNumber,
  drawSwitch,
  MOST_SEED,
  Part,
  percent,
} from "../part.js";

/** @import { Evolution, Generation } from "../engine.js" */
/** @import { Picture } from "../part.js" */

const SIZES = { 4: "4×4", 9: "9×9" };

export class Evolve extends Part {
  static tab = "Evolution";
  static title = "Let the scripts breed";
  static about =
    `Random cellular scripts are crossed and mutated, and those that get most cells right on
    64 generated puzzles have most children. The score is taken on 64 others. Will they find naked singles
    by themselves? And how far do they get without “strike”?`;

  settings = { size: 9, puzzles: 64, generations: 300, population: 100, strike: true, seed: 1 };
  /** @type {Evolution | undefined} */
  found;
  /** @type {Generation | undefined} what the fittest script makes of the puzzle on show */
  trial;

  breed() {
    const settings = { ...this.settings };
    const show = (/** @type {Evolution} */ found) => {
      [this.found, this.progress] = [found, found.unseen.length / settings.generations];
    };
    return this.run(async (ask) => {
      [this.found, this.trial] = [undefined, undefined];
      const found = await ask({ task: "evolve", ...settings }, show);
      show(found);
      const { size, rows } = this.bench.specimen.geometry;
      if (size !== settings.size || rows !== size) return;
      this.trial = await ask({ task: "cellular", script: found.script, updates: 2 ** 31, seed: 0 });
    });
  }

  /** @returns {Picture} */
  picture() {
    const caption = "What the fittest script makes of this puzzle.";
    return this.trial ? { position: this.trial.position, caption } : {};
  }

  draw() {
    const { settings } = this;
    const sizes = /** @type {Record<string, string>} */ (SIZES);
    const fields = html`${drawChoice("Size", sizes, `${settings.size}`, (size) => Object.assign(settings, { size: Number(size) }))}
      ${drawNumber("Generations", settings, "generations", [1, 10_000])}
      ${drawNumber("Population", settings, "population", [2, 10_000])}
      ${drawNumber("Seed", settings, "seed", [0, MOST_SEED])}
      ${drawSwitch("Allow “strike”", settings.strike, (strike) => Object.assign(settings, { strike }))}`;
    return html`${this.drawForm(fields, "Evolve", () => this.breed())}
      ${this.drawJob()}
      ${this.found && this.drawFound(this.found)}`;
  }

  /** @param {Evolution} found */
  drawFound({ script, training, unseen, empty, naked_singles, peers_struck }) {
    /** @type {(scores: number[]) => [number, number][]} */
    const line = (scores) => scores.map((score, index) => [index + 1, 100 * score]);
    /** @type {(score: number) => [number, number][]} */
    const flat = (score) => [0, unseen.length].map((generation) => [generation, 100 * score]);
    const series = [
      { name: "Unseen", points: line(unseen) },
      { name: "Training", points: line(training) },
      { name: "Empty script", points: flat(empty), dashed: true },
      { name: "Naked singles", points: flat(naked_singles), dashed: true },
    ];
    const edit = () => {
      this.bench.shared.script = script;
      this.bench.visit({ part: "cellular" });
    };
    return html`${drawChart(series, { x: "Generation", y: "Cells expected right, %" })}
      ${drawFacts([
        ["Fittest", percent(unseen[unseen.length - 1])],
        ["Empty script", percent(empty)],
        ["Naked singles", percent(naked_singles)],
        ["Peers struck", percent(peers_struck)],
      ])}
      <div class="row">${drawButton("Open the fittest in the editor", edit)}</div>`;
  }
}
