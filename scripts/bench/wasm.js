// The JavaScript API in Node, against the command and against sudokUI.

import { createEngine } from "../../www/engine/index.js";
import { cpuEach, engineEach, finishedBy, peerEach, SLEDGE } from "./timing.js";

/** @param {import("./index.js").Bench} bench */
export async function measure({ rows, puzzles, peers, report }) {
  const engine = await createEngine();
  const explain = (/** @type {string} */ puzzle) => engine.steps(puzzle);
  const summarise = (/** @type {string} */ puzzle) => engine.summary(puzzle);

  const graded = puzzles("graded");
  const native = cpuEach(`${SLEDGE} steps --summary --jobs 1`, graded);
  report.race(
    "explain graded without words, wasm",
    await engineEach(summarise, graded),
    "native",
    native,
  );

  const easy = finishedBy(peers.strategy, puzzles("17clue"));
  const work = `explain ${easy.length} of 17clue without words, wasm`;
  // One pass is over before the compiler has finished.
  const quick = await engineEach(summarise, Array(10).fill(easy).flat(), {
    warmUp: 2 * easy.length,
  });
  report.race(work, quick, "native", cpuEach(`${SLEDGE} steps --summary --jobs 1`, easy));
  const strategy = peerEach(peers.strategy, easy);
  report.race(work, quick, "the `sudoku` crate's strategy solver, native", strategy);

  const sample = graded.filter((_, index) => index % 10 === 0);
  const ours = await engineEach(explain, sample);
  report.race(
    "explain every tenth of graded, wasm",
    ours,
    "sudokUI",
    peerEach(peers.sudokui, sample),
  );

  const monster = rows("famous").flatMap(([puzzle, , , name]) =>
    name === "Easter Monster" ? [puzzle] : [],
  );
  const theirs = peerEach(peers.sudokui, monster);
  report.race(
    "explain Easter Monster, wasm",
    await engineEach(explain, monster),
    "sudokUI",
    theirs,
  );
  engine.close();
}
