// A user's project, outside the checkout.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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

/** Imports both entries with no DOM, explains a puzzle, and gives its outcome. */
export function explainInNode(project) {
  const script = `
    import { createEngine } from "sudoku-sledgehammer";
    import "sudoku-sledgehammer/elements";
    const engine = await createEngine();
    console.log((await engine.steps("${EXAMPLES.hard}")).outcome);`;
  return project.run(process.execPath, ["--input-type=module", "--eval", script]);
}
