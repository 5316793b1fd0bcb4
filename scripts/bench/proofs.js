// The size of the hardest explanations, and how soon awkward puzzles and verdicts are answered.

import { duration } from "./report.js";
import { cpuEach, execute, SLEDGE } from "./timing.js";

/** @param {import("./index.js").Bench} bench */
export function measure({ rows, puzzles, report }) {
  for (const [puzzle, , , name] of rows("famous")) {
    const { cpu, lines } = execute(`${SLEDGE} steps --summary --json`, [puzzle], { keep: true });
    const { count, depth, largest } = JSON.parse(lines[0]);
    report.row({
      puzzle: name,
      steps: count,
      "deepest nesting": depth,
      "largest step": largest,
      time: duration(cpu),
    });
  }
  const graded = cpuEach(`${SLEDGE} steps --summary --jobs 1`, puzzles("graded"));
  for (const [puzzle, , kind, regions, name] of rows("variants")) {
    const layout = /^(x|jigsaw|samurai)/.exec(kind)?.[1] ?? "classic";
    const command = `${SLEDGE} steps --summary --json --layout ${layout} --regions ${regions}`;
    const { cpu, lines } = execute(command, [puzzle], { keep: true });
    const { outcome, count } = JSON.parse(lines[0]);
    const rating = execute(`${SLEDGE} rate --layout ${layout} --regions ${regions}`, [puzzle]);
    report.row({
      variant: name,
      outcome,
      steps: count,
      time: duration(cpu),
      "in graded puzzles' time": Math.round(cpu / graded),
      "time to rate": duration(rating.cpu),
    });
  }
  /**
   * @param {string} command
   * @param {string[]} list
   */
  const slowest = (command, list) => {
    const times = list.map(
      (puzzle) => execute(`${SLEDGE} ${command} --jobs 1`, Array(20).fill(puzzle)).cpu / 20,
    );
    return duration(Math.max(...times));
  };
  report.figure(
    "outcome of the slowest line of awkward",
    slowest("solve --json", puzzles("awkward")),
  );
  const generated = puzzles("verdicts").filter((puzzle) => !puzzles("famous").includes(puzzle));
  const mean = cpuEach(`${SLEDGE} verdict --jobs 1`, generated);
  report.figure("verdict, mean of the generated puzzles", duration(mean));
  report.figure("verdict of the slowest famous puzzle", slowest("verdict", puzzles("famous")));
}
