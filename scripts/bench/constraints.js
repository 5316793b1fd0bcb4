// Puzzles with cages, lines and dots: how many are explained and how soon, and the solution counter against ISS.

import { createEngine } from "../../www/engine/index.js";
import { duration } from "./report.js";
import { cpuEach, engineEach, execute, peerTimer, SLEDGE } from "./timing.js";

/** @typedef {{technique: string}} Step */

const isForcing = (/** @type {Step} */ { technique }) => /forcing|nishio/.test(technique);

/**
 * @param {string} tier
 * @param {string[]} list
 * @param {import("./report.js").Report} report
 */
function explainTier(tier, list, report) {
  const runs = list.map((puzzle) => {
    const { cpu, lines } = execute(`${SLEDGE} steps --json --jobs 1`, [puzzle], { keep: true });
    /** @type {{outcome: string, steps: Step[]}} */
    const { outcome, steps } = JSON.parse(lines[0]);
    return { cpu, outcome, hasForcing: steps.some(isForcing) };
  });
  const solved = runs.filter(({ outcome }) => outcome === "solved");
  const times = runs.map(({ cpu }) => cpu);
  report.row({
    tier,
    puzzles: runs.length,
    explained: solved.length,
    "with no forcing step": solved.filter(({ hasForcing }) => !hasForcing).length,
    "`limit`": runs.filter(({ outcome }) => outcome === "limit").length,
    "time in all": duration(times.reduce((sum, time) => sum + time)),
    slowest: duration(Math.max(...times)),
  });
}

/** @param {import("./index.js").Bench} bench */
export async function measure({ lines, puzzles, peers, report }) {
  const rows = lines("constrained.jsonl").map((line) => JSON.parse(line));
  const all = rows.map(({ fpuzzles }) => JSON.stringify(fpuzzles));
  const ofTier = (/** @type {string} */ tier) => all.filter((_, at) => rows[at].tier === tier);
  for (const tier of ["daily", "set", "extreme"]) explainTier(tier, ofTier(tier), report);

  // The peer starts cold, so the counter gets no warm-up either.
  const engine = await createEngine();
  const ours = await engineEach((puzzle) => engine.solve(puzzle), all, { warmUp: 0 });
  const records = execute(`${SLEDGE} convert --json`, all, { keep: true }).lines;
  report.race("solve constrained, wasm", "ISS", {
    ours,
    theirs: peerTimer(peers.iss, records)?.(),
  });

  const [daily, graded] = [ofTier("daily"), puzzles("graded")];
  const explain = (/** @type {string} */ puzzle) => engine.steps(puzzle);
  const command = `${SLEDGE} steps --json --jobs 1`;
  const times = {
    native: [cpuEach(command, daily), cpuEach(command, graded)],
    wasm: [await engineEach(explain, daily), await engineEach(explain, graded)],
  };
  for (const [build, [killer, classic]] of Object.entries(times)) {
    report.row({
      "explained with words": build,
      "a daily killer": duration(killer),
      "a graded classic": duration(classic),
      "times as long": (killer / classic).toFixed(1),
    });
  }
  engine.close();
}
