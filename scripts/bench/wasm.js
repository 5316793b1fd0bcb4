// The JavaScript API in Node, against the command and against sudokUI.

import { createEngine } from "../../www/engine/index.js";
import { commandTimer, engineEach, finishedBy, inTurn, peerTimer, SLEDGE } from "./timing.js";

/** @param {import("./index.js").Bench} bench */
export async function measure({ rows, puzzles, peers, report }) {
  const engine = await createEngine();
  const explain = (/** @type {string} */ puzzle) => engine.steps(puzzle);
  const summarise = (/** @type {string} */ puzzle) => engine.summary(puzzle);
  const native = (/** @type {string[]} */ list) =>
    commandTimer(`${SLEDGE} steps --summary --jobs 1`, list);

  const graded = puzzles("graded");
  report.race(
    "explain graded without words, wasm",
    "native",
    await inTurn(() => engineEach(summarise, graded), native(graded)),
  );

  const easy = finishedBy(peers.strategy, puzzles("17clue"));
  const work = `explain ${easy.length} of 17clue without words, wasm`;
  // One pass is over before the compiler has finished.
  const quick = () =>
    engineEach(summarise, Array(10).fill(easy).flat(), { warmUp: 2 * easy.length });
  report.race(work, "native", await inTurn(quick, native(easy)));
  const strategy = peerTimer(peers.strategy, easy);
  report.race(work, "the `sudoku` crate's strategy solver, native", await inTurn(quick, strategy));

  const lists = {
    "every tenth of graded": graded.filter((_, index) => index % 10 === 0),
    "Easter Monster": rows("famous").flatMap(([puzzle, , , name]) =>
      name === "Easter Monster" ? [puzzle] : [],
    ),
  };
  for (const [name, list] of Object.entries(lists)) {
    const times = await inTurn(() => engineEach(explain, list), peerTimer(peers.sudokui, list));
    report.race(`explain ${name}, wasm`, "sudokUI", times);
  }
  engine.close();
}
