// The command against its peers, on one core.

import { cpuEach, finishedBy, peerEach, SLEDGE } from "./timing.js";

/** @param {import("./index.js").Bench} bench */
export function measure({ puzzles, peers, report }) {
  const easy = finishedBy(peers.strategy, puzzles("17clue"));
  report.race(
    `explain ${easy.length} of 17clue without words`,
    cpuEach(`${SLEDGE} steps --summary --jobs 1`, easy),
    "the `sudoku` crate's strategy solver",
    peerEach(peers.strategy, easy),
  );
  for (const name of ["top1465", "17clue", "hardest"]) {
    const ours = cpuEach(`${SLEDGE} solve --jobs 1`, puzzles(name));
    const work = `check uniqueness of ${name}`;
    report.race(work, ours, "tdoku", peerEach(peers.tdoku, puzzles(name)));
    report.race(work, ours, "the `sudoku` crate", peerEach(peers.crate, puzzles(name)));
  }
  for (const name of ["graded", "top1465"]) {
    const ours = cpuEach(`${SLEDGE} rate --jobs 1`, puzzles(name));
    report.race(`rate ${name}`, ours, "skfr", peerEach(peers.skfr, puzzles(name)));
  }
}
