// The command against its peers, on one core.

import { commandTimer, finishedBy, inTurn, peerTimer, SLEDGE } from "./timing.js";

/** @param {import("./index.js").Bench} bench */
export async function measure({ puzzles, peers, report }) {
  /** @type {(command: string, peer: string, list: string[]) => ReturnType<typeof inTurn>} */
  const against = (command, peer, list) =>
    inTurn(commandTimer(`${SLEDGE} ${command} --jobs 1`, list), peerTimer(peers[peer], list));

  const easy = finishedBy(peers.strategy, puzzles("17clue"));
  report.race(
    `explain ${easy.length} of 17clue without words`,
    "the `sudoku` crate's strategy solver",
    await against("steps --summary", "strategy", easy),
  );
  for (const name of ["top1465", "17clue", "hardest"]) {
    const work = `check uniqueness of ${name}`;
    report.race(work, "tdoku", await against("solve", "tdoku", puzzles(name)));
    report.race(work, "the `sudoku` crate", await against("solve", "crate", puzzles(name)));
  }
  for (const name of ["graded", "top1465"]) {
    report.race(`rate ${name}`, "skfr", await against("rate", "skfr", puzzles(name)));
  }
}
