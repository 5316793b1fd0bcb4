// The tasks that hold up the page's own thread, while a visitor does the things that take the most work.
// Elements are found by selector, since finding one by its role is itself a long task on that thread.

import { gzipSync } from "node:zlib";
import { savePhoto } from "./photo.js";
import { duration } from "./report.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @import { Bench } from "./index.js" */

/** @typedef {(page: Page, site: string, bench: Bench) => Promise<void>} Visit */

/**
 * Opens Easter Monster, whose lean path is planned meanwhile, and takes its first steps.
 * @type {Visit}
 */
async function stepThroughMonster(page, site, { rows, report }) {
  /** @type {string[]} */
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const [monster] = rows("famous").filter((row) => row[3] === "Easter Monster")[0];
  await page.goto(`${site}#p=${monster}`);
  await page.locator(".board").first().waitFor();
  const status = page.locator("sudoku-stepper [role=status]").first();
  const next = async () => {
    const before = await status.textContent();
    await page.locator(".controls .primary").click();
    while (
      (await status.textContent()) === before ||
      (await page.locator("[aria-busy=true]").count()) > 0
    ) {
      await page.waitForTimeout(20);
    }
  };
  await next();
  let bytes = 0;
  for (const address of new Set(fetched.filter((url) => url.startsWith(site)))) {
    bytes += gzipSync(await (await fetch(address)).arrayBuffer(), { level: 9 }).length;
  }
  report.figure(
    "downloaded before Easter Monster's first step, gzipped",
    `${(bytes / 1000).toFixed(1)} kB`,
  );
  for (let step = 1; step < 40; step += 1) await next();
}

/** @type {Visit} */
async function hintFromPhoto(page, site) {
  const photo = await savePhoto(/** @type {Browser} */ (page.context().browser()));
  await page.goto(site);
  await page.locator(".offer button").first().click();
  await page.locator("dialog input[type=file]").first().setInputFiles(photo);
  await page.locator("dialog[data-picture=check] .foot .primary").click();
  await page.getByText("Where to look").waitFor();
}

/** @type {Visit} */
async function makeBooklet(page, site) {
  await page.goto(`${site}booklet.html#seed=1&count=24`);
  await page.locator(".answer").nth(23).waitFor();
}

/** @type {Record<string, Visit>} */
const VISITS = {
  "loading Easter Monster, planning its path and taking 40 steps": stepThroughMonster,
  "from a 12-megapixel photo to a hint": hintFromPhoto,
  "making a booklet of 24": makeBooklet,
};

/**
 * @param {Browser} browser
 * @param {string} site
 * @param {Bench} bench
 */
export async function timeTasks(browser, site, bench) {
  for (const [what, visit] of Object.entries(VISITS)) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    const page = await context.newPage();
    /** @type {number[]} */
    const tasks = [];
    await page.exposeFunction("noteTask", (/** @type {number} */ length) => tasks.push(length));
    await page.addInitScript(`new PerformanceObserver((list) => list.getEntries().forEach((task) => noteTask(task.duration)))
      .observe({ type: "longtask", buffered: true })`);
    await visit(page, site, bench);
    await page.waitForTimeout(500);
    const longest = `${tasks.length}, the longest ${duration(Math.max(...tasks) / 1000)}`;
    bench.report.figure(
      `main-thread tasks over 50 ms, ${what}`,
      tasks.length > 0 ? longest : "none",
    );
    await context.close();
  }
}
