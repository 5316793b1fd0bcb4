import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";

/** The manifests that cargo finds in a git repository. It passes over hidden folders. */
function manifests(folder) {
  const isSearched = (entry) =>
    entry.isDirectory() && !/^(\.|target$|node_modules$)/.test(entry.name);
  const inner = readdirSync(folder, { withFileTypes: true }).filter(isSearched);
  const own = [join(folder, "Cargo.toml")].filter(existsSync);
  return [...own, ...inner.flatMap(({ name }) => manifests(join(folder, name)))];
}

test("only one package has binaries, so that cargo install --git needs no name", () => {
  const flags = ["metadata", "--no-deps", "--format-version", "1", "--manifest-path"];
  const names = manifests(root)
    .flatMap((path) => JSON.parse(execFileSync("cargo", [...flags, path])).packages)
    .filter(({ targets }) => targets.some(({ kind }) => kind.includes("bin")))
    .map(({ name }) => name);
  assert.deepEqual([...new Set(names)], ["sudoku-sledgehammer"]);
});
