import { html } from "lit";
import { drawChart } from "../chart.js";
import {
  drawButton,
  drawChoice,
  drawFacts,
  drawNumber,
  drawSeed,
  drawSwitch,
} from "../controls.js";
import { Part } from "../part.js";
import { END } from "../stepping.js";
import { percent, say } from "../words.js";

/** @import { Evolution, Generation } from "../engine.js" */
/** @import { Picture } from "../part.js" */

export class Evolve extends Part {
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
      this.trial = await ask({ task: "cellular", script: found.script, updates: END, seed: 0 });
    });
  }

  /** @returns {Picture} */
  picture() {
    const caption = say("evolve.caption");
    return this.trial ? { position: this.trial.position, caption } : {};
  }

  draw() {
    const { settings } = this;
    const fields = html`${drawChoice(
      say("evolve.size"),
      ["4", "9"],
      `${settings.size}`,
      (size) => Object.assign(settings, { size: Number(size) }),
      (size) => `${size}×${size}`,
    )}
      ${drawNumber(say("evolve.generations"), settings, "generations", [1, 10_000])}
      ${drawNumber(say("evolve.population"), settings, "population", [2, 10_000])}
      ${drawSeed(settings)}
      ${drawSwitch(say("evolve.strike"), settings.strike, (strike) => Object.assign(settings, { strike }))}`;
    return html`${this.drawForm(fields, say("evolve.run"), () => this.breed())}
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
      { name: say("evolve.unseen"), points: line(unseen) },
      { name: say("evolve.training"), points: line(training) },
      { name: say("evolve.empty"), points: flat(empty), dashed: true },
      { name: say("evolve.singles"), points: flat(naked_singles), dashed: true },
    ];
    const edit = () => {
      this.bench.shared.script = script;
      this.bench.visit({ part: "cellular" });
    };
    return html`${drawChart(series, { x: say("evolve.x"), y: say("evolve.y") })}
      ${drawFacts([
        ["evolve.fittest", percent(unseen[unseen.length - 1])],
        ["evolve.empty", percent(empty)],
        ["evolve.singles", percent(naked_singles)],
        ["evolve.struck", percent(peers_struck)],
      ])}
      <div class="row">${drawButton(say("evolve.edit"), edit)}</div>`;
  }
}
