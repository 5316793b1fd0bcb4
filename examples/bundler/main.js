import { createEngine } from "sudoku-sledgehammer";
import "sudoku-sledgehammer/elements";

const puzzle = "3.795.........8.3.1...4...57...69.....5.3.1.....47...96...2...4.4.5.........947.1";

document.querySelector("sudoku-stepper").puzzle = puzzle;

const engine = await createEngine();
const { steps } = await engine.steps(puzzle, { signal: AbortSignal.timeout(60_000) });
const names = new Set(steps.map((step) => step.name));
document.querySelector("#summary").textContent = `${steps.length} steps: ${[...names].join(", ")}`;
engine.close();
