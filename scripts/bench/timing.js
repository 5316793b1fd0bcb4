// Times shell commands and the engine on lists of puzzles.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure, root } from "../shell.js";

export const SLEDGE_PATH = join(root, "target", "release", "sledge");
export const SLEDGE = `'${SLEDGE_PATH}'`;

const ROUNDS = 5;

/**
 * Runs a command in a scratch folder. The puzzles are its standard input, and the file puzzles.txt.
 * @param {string} command
 * @param {string[]} puzzles
 * @param {{keep?: boolean}} [options] whether the output is wanted
 */
export function execute(command, puzzles, { keep = false } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "sledge-bench-"));
  try {
    writeFileSync(join(cwd, "puzzles.txt"), puzzles.map((puzzle) => `${puzzle}\n`).join(""));
    const script = `TIMEFORMAT="%R %U %S"; time { ${command}; } < puzzles.txt ${keep ? "" : "> /dev/null"}`;
    const env = { ...process.env, LC_ALL: "C" };
    const ended = spawnSync("bash", ["-c", script], {
      cwd,
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    // Status 1 is how sledge says that a puzzle had no single solution.
    if (ended.status !== 0 && ended.status !== 1)
      throw new Failure(`Failed: ${command}\n${ended.stderr}`);
    const [wall, user, system] = ended.stderr.trim().split(/\s+/).slice(-3).map(Number);
    return { wall, cpu: user + system, lines: ended.stdout.split("\n").filter(Boolean) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** @typedef {() => number | Promise<number>} Timer gives the CPU seconds a puzzle of one run */

/**
 * Times a command, start-up left out. A quick list is repeated to last a second.
 * @param {string} command
 * @param {string[]} puzzles
 * @returns {() => number}
 */
export function commandTimer(command, puzzles) {
  const startUp = execute(command, []).cpu;
  const time = (/** @type {string[]} */ list) =>
    Math.max(execute(command, list).cpu - startUp, 1e-3);
  const list = Array(Math.ceil(1 / time(puzzles)))
    .fill(puzzles)
    .flat();
  return () => time(list) / list.length;
}

/**
 * The same, for a peer whose command may not have been given.
 * @param {string | undefined} command
 * @param {string[]} puzzles
 */
export const peerTimer = (command, puzzles) =>
  command ? commandTimer(command, puzzles) : undefined;

/**
 * CPU seconds a puzzle: the best of three runs.
 * @param {string} command
 * @param {string[]} puzzles
 */
export function cpuEach(command, puzzles) {
  const time = commandTimer(command, puzzles);
  return Math.min(time(), time(), time());
}

/**
 * Times two programs in turn, since a shared machine's speed drifts. Gives the round with the median ratio.
 * @param {Timer} ours
 * @param {Timer | undefined} theirs
 * @returns {Promise<{ours: number, theirs?: number}>}
 */
export async function inTurn(ours, theirs) {
  if (!theirs) return { ours: await ours() };
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push({ ours: await ours(), theirs: await theirs() });
  rounds.sort((one, other) => one.theirs / one.ours - other.theirs / other.ours);
  return rounds[(ROUNDS - 1) / 2];
}

/**
 * The puzzles that the strategy solver finishes, or all of them if its command was not given.
 * @param {string | undefined} command prints each puzzle as far as it got
 * @param {string[]} puzzles
 */
export function finishedBy(command, puzzles) {
  if (!command) return puzzles;
  const { lines } = execute(command, puzzles, { keep: true });
  return puzzles.filter((_, index) => /^[1-9]{81}$/.test(lines[index]));
}

/**
 * CPU seconds a puzzle in the engine.
 * @param {(puzzle: string) => Promise<unknown>} call
 * @param {string[]} puzzles
 * @param {{warmUp?: number}} [options] how many go first, untimed, to let the compiler warm up
 */
export async function engineEach(call, puzzles, { warmUp = 100 } = {}) {
  for (const puzzle of puzzles.slice(Math.max(puzzles.length - warmUp, 0))) await call(puzzle);
  const before = process.cpuUsage();
  for (const puzzle of puzzles) await call(puzzle);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / puzzles.length;
}
