// The tarball, as a user gets it: installed outside the checkout, in a copy of the bundler example.

import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { root } from "../../scripts/shell.js";
import { createProject, explainInNode, RESULTS } from "../install/project.js";
import { expect, filesIn, hostLibrary, hostSite, test } from "./hosts.js";
import { button } from "./site.js";

let project;
let tarball;
const installed = (path) => join(project.folder, "node_modules", path);
const tool = (name) => join(root, "node_modules", ".bin", name);

test.beforeAll(async () => {
  test.setTimeout(300_000);
  project = createProject();
  const pack = ["pack", "--silent", "--pack-destination", project.folder];
  tarball = join(project.folder, await project.run("npm", pack, root));
  for (const file of ["package.json", "index.html", "main.js"]) {
    cpSync(join(root, "examples", "bundler", file), join(project.folder, file));
  }
  // Vite is the checkout's own, whose version is locked.
  await project.run("npm", ["install", "--prefer-offline", "--no-audit", "--omit=dev", tarball]);
});
test.afterAll(() => project.remove());

async function expectExampleToRun(page, address) {
  await page.goto(address);
  await expect(page.locator("#summary")).toContainText(/^\d+ steps: /);
  await button(page, "Next step").click();
  await expect(page.getByText(/^Step 2\b/)).toBeVisible();
  expect(page.workers()).toHaveLength(1);
}

test("the tarball passes publint, and runs in Node", async () => {
  await project.run(tool("publint"), ["run", tarball, "--strict"]);
  expect(await explainInNode(project)).toBe(RESULTS);
});

test("it holds the optimised modules, and not the one that stands in for them in development", () => {
  const size = (name) =>
    statSync(installed(`sudoku-sledgehammer/www/engine/wasm/${name}/${name}_bg.wasm`)).size;
  expect(size("core")).toBeLessThan(size("large") / 1.5);
});

test("its types take a right use and refuse a wrong one", async () => {
  const source = `
    import { createEngine, type Step } from "sudoku-sledgehammer";
    import "sudoku-sledgehammer/elements";
    const engine = await createEngine();
    const step: Step | null = await (await engine.stepper("", { maxRating: 3 })).next();
    document.querySelector("sudoku-stepper")?.goTo(step?.discard.length ?? 0);
    // @ts-expect-error
    await engine.hint("", { notation: "roman" });`;
  writeFileSync(join(project.folder, "use.ts"), source);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  await project.run(tool("tsc"), [...flags, "use.ts"]);
});

test("its manifest describes the elements", () => {
  const file = installed("sudoku-sledgehammer/custom-elements.json");
  const elements = JSON.parse(readFileSync(file)).modules.flatMap((each) => each.declarations);
  expect(elements.map(({ tagName }) => tagName).sort()).toEqual(["sudoku-hint", "sudoku-stepper"]);
  for (const { attributes, events } of elements) {
    expect(attributes.map(({ name }) => name)).toContain("max-rating");
    expect(events.map(({ name }) => name)).toContain("ready");
  }
});

test("it runs in Vite's development server", async ({ page }) => {
  // Vite's own interface gives the address, so nothing depends on how its command prints it.
  const server = await createServer({
    root: project.folder,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await server.listen();
    await expectExampleToRun(page, server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
});

test("built by Vite, it runs from another origin under the policy", async ({ page }) => {
  const dist = join(project.folder, "dist");
  const assets = await hostLibrary(dist);
  const site = await hostSite(filesIn(dist), assets.origin);
  try {
    await project.run(tool("vite"), ["build", "--base", `${assets.origin}/`]);
    await expectExampleToRun(page, site.origin);
  } finally {
    assets.close();
    site.close();
  }
});

test("its lib/ runs from a script tag", async ({ page }) => {
  const lib = await hostLibrary(installed("sudoku-sledgehammer/lib"));
  const html = `<script type="module" src="${lib.origin}/elements.js"></script>
    <sudoku-stepper puzzle="2..3......4..1.." step="1"></sudoku-stepper>`;
  const site = await hostSite(async () => html, lib.origin);
  try {
    await page.goto(site.origin);
    await expect(page.getByText(/^Step 1\b/)).toBeVisible();
  } finally {
    lib.close();
    site.close();
  }
});
