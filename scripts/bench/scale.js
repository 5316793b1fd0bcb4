// Threads, long streams and memory.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { duration } from "./report.js";
import { execute, SLEDGE, SLEDGE_PATH } from "./timing.js";

/**
 * Pipes puzzles through `sledge solve`, and reads its peak memory from Linux's /proc before it ends.
 * @param {string[]} puzzles
 * @param {number} count
 */
async function stream(puzzles, count) {
  const started = performance.now();
  const child = spawn(SLEDGE_PATH, ["solve", "--json"], { stdio: ["pipe", "ignore", "inherit"] });
  const chunk = `${puzzles.join("\n")}\n`;
  for (let sent = 0; sent < count; sent += puzzles.length) {
    if (!child.stdin.write(chunk)) await once(child.stdin, "drain");
  }
  const seconds = (performance.now() - started) / 1000;
  await setTimeout(200);
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1];
  child.stdin.end();
  await once(child, "exit");
  return `${duration(seconds)}, ${(Number(peak) / 1000).toFixed(1)} MB`;
}

/** @param {import("./index.js").Bench} bench */
export async function measure({ puzzles, report }) {
  const wall = (/** @type {number} */ jobs) => {
    const time = () => execute(`${SLEDGE} steps --summary --jobs ${jobs}`, puzzles("graded")).wall;
    return Math.min(time(), time(), time());
  };
  report.figure(
    "two threads against one, on graded",
    `${(wall(1) / wall(2)).toFixed(2)} times as fast`,
  );
  if (process.platform !== "linux") return;
  for (const count of [100_000, 1_000_000]) {
    report.figure(
      `solve a stream of ${count.toLocaleString("en")}`,
      await stream(puzzles("17clue"), count),
    );
  }
}
