import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import { EXAMPLES } from "./manual.js";

const headless = EXAMPLES.filter(
  ({ language, code }) => language === "js" && !code.includes("document"),
);
assert.ok(headless.length > 0);

for (const { place, code } of headless) {
  test(`the example at ${place} runs in Node`, () => {
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], {
      cwd: root,
    });
    assert.match(`${printed}`, code.includes("console.log") ? /r\dc\d/ : /^$/);
  });
}
