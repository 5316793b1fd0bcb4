import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { createEngine } from "sudoku-sledgehammer";
import { EXAMPLES } from "../../www/site/examples.js";

const engine = await createEngine();

for (const name of ["easy", "medium", "hard", "escargot"]) {
  test(`the command and the wasm give the same steps: ${name}`, async () => {
    const args = ["run", "--quiet", "--bin", "sledge", "--", "steps", "--json", EXAMPLES[name]];
    const native = JSON.parse(execFileSync("cargo", args, { maxBuffer: 2 ** 28 }));
    assert.equal(native.outcome, "solved");
    assert.deepEqual(await engine.steps(EXAMPLES[name]), native);
  });
}
