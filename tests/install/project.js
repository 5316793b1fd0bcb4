// A user's project, outside the checkout.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { EXAMPLES } from "../../www/site/examples.js";

/** The environment of a fresh shell, without what `npm test` adds to it. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_local_prefix)|^NODE_TEST/.test(name),
  ),
);

export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), "sledgehammer-"));
  writeFileSync(join(folder, "package.json"), '{"private": true, "type": "module"}');
  return {
    folder,
    async run(program, args, cwd = folder) {
      const options = { cwd, env, maxBuffer: 2 ** 26 };
      return (await promisify(execFile)(program, args, options)).stdout.trim();
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

const data = (name) => fileURLToPath(new URL(`../data/${name}`, import.meta.url));
export const [KILLER, PICTURE] = ["killer.txt", "pictures/position.png"].map(data);

/** The outcomes of a classic and a killer, and the picture's wrong entry. */
export const RESULTS = "solved solved r1c3=2";

/** Imports both entries with no DOM, and gives what should be `RESULTS`. */
export function explainInNode(project) {
  const script = `
    import { readFileSync } from "node:fs";
    import { createEngine } from "sudoku-sledgehammer";
    import "sudoku-sledgehammer/elements";
    const engine = await createEngine();
    const classic = await engine.steps("${EXAMPLES.hard}");
    const killer = await engine.steps(readFileSync(${JSON.stringify(KILLER)}, "utf8"));
    const { mistakes } = await engine.hint(readFileSync(${JSON.stringify(PICTURE)}));
    console.log(classic.outcome, killer.outcome, ...mistakes);`;
  return project.run(process.execPath, ["--input-type=module", "--eval", script]);
}
