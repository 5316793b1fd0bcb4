// `npm run test:install`: installs the last commit from git. Each test compiles from nothing, for minutes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { EXAMPLES } from "../../www/site/examples.js";
import { createProject, explainInNode } from "./project.js";

const repository = pathToFileURL(root).href.replace(/\/$/, "");

test("npm installs the package from git", async (t) => {
  const project = createProject();
  t.after(project.remove);
  await project.run("npm", ["install", `git+${repository}`]);
  assert.equal(await explainInNode(project), "solved");
});

test("cargo installs the command from git", async (t) => {
  const project = createProject();
  t.after(project.remove);
  await project.run("cargo", ["install", "--git", repository, "--root", project.folder]);
  const sledge = (...args) => project.run(join(project.folder, "bin", "sledge"), args);
  assert.equal(JSON.parse(await sledge("steps", "--json", EXAMPLES.hard)).outcome, "solved");
  assert.match(await sledge("completions", "bash"), /complete .* sledge/);
});
