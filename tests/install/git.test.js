// `npm run test:install`: installs the last commit from git. Each test compiles from nothing, for minutes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { EXAMPLES } from "../../www/site/examples.js";
import { createProject, explainInNode, KILLER, PICTURE, RESULTS } from "./project.js";

const repository = pathToFileURL(root).href.replace(/\/$/, "");

test("npm installs the package from git", async (t) => {
  const project = createProject();
  t.after(project.remove);
  await project.run("npm", ["install", `git+${repository}`]);
  assert.equal(await explainInNode(project), RESULTS);
});

test("cargo installs the command from git", async (t) => {
  const project = createProject();
  t.after(project.remove);
  await project.run("cargo", ["install", "--git", repository, "--root", project.folder]);
  const sledge = (...args) => project.run(join(project.folder, "bin", "sledge"), args);
  const record = async (command, input) => JSON.parse(await sledge(command, "--json", input));
  const results = [
    (await record("steps", EXAMPLES.hard)).outcome,
    (await record("steps", KILLER)).outcome,
    ...(await record("hint", PICTURE)).mistakes,
  ];
  assert.equal(results.join(" "), RESULTS);
  assert.match(await sledge("completions", "bash"), /complete .* sledge/);
});
