// The size of the wasm module's memory, which never shrinks: over many hints, and on the hardest puzzles.

import { createEngine } from "../../www/engine/index.js";
import initialise from "../../www/engine/wasm/large/large.js";

const HINTS = 10_000;

/** @param {import("./index.js").Bench} bench */
export async function measure({ rows, puzzles, report }) {
  const engine = await createEngine();
  const graded = rows("graded");
  /** @param {number} round how many cells the player has filled in, in reading order */
  const hintEach = async (round) => {
    for (const [puzzle, solution] of graded) {
      await engine.hint({ puzzle, entered: solution.slice(0, round) + puzzle.slice(round) });
    }
  };
  await hintEach(0);
  // In Node the engine runs on this thread, so this gives the instance that it has already made.
  const { memory } = await initialise(new Uint8Array());
  const size = () => `${(memory.buffer.byteLength / 1e6).toFixed(2)} MB`;

  const [before, rounds] = [size(), Math.ceil(HINTS / graded.length)];
  for (let round = 1; round <= rounds; round += 1) await hintEach(round);
  report.figure(
    `wasm memory before and after ${rounds * graded.length} hints`,
    `${before}, ${size()}`,
  );

  for (const puzzle of [...puzzles("famous"), ...puzzles("hardest")]) await engine.steps(puzzle);
  report.figure("wasm memory after explaining famous and hardest", size());
  for (const puzzle of puzzles("famous")) await engine.rate(puzzle);
  report.figure("wasm memory after rating famous too", size());
  engine.close();
}
