// The built site in Chromium: how long it blocks the page, how soon steps come, and how soon a photo is read.

import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findChromium, installChromium } from "../setup.js";
import { root, run } from "../shell.js";
import { readPhoto } from "./photo.js";
import { timeTasks } from "./tasks.js";

/** @import { Bench } from "./index.js" */

/**
 * Runs in the page: the milliseconds that each next step takes to come back from the worker.
 * @param {{entry: string, puzzles: string[], fast: boolean}} asked
 */
async function timeSteps({ entry, puzzles, fast }) {
  const engine = await (await import(entry)).createEngine();
  if (fast) await engine.summary(puzzles[0]);
  const times = [];
  for (const puzzle of puzzles) {
    const stepper = await engine.stepper(puzzle);
    for (let started = performance.now(); await stepper.next(); started = performance.now()) {
      times.push(performance.now() - started);
    }
    stepper.close();
  }
  return times;
}

/** @param {Bench} bench */
export async function measure(bench) {
  Object.assign(process.env, await installChromium());
  await run(process.execPath, ["scripts/build.js"]);
  const serve = (/** @type {string} */ outDir) =>
    preview({
      configFile: false,
      root,
      build: { outDir },
      preview: { host: "127.0.0.1", port: 0 },
    });
  const [site, sources] = [await serve("dist"), await serve("www")];
  const launch = () => chromium.launch({ executablePath: findChromium() });
  const browser = await launch();
  try {
    await timeTasks(browser, String(site.resolvedUrls?.local[0]), bench);
    const entry = `${sources.resolvedUrls?.local[0]}engine/index.js`;
    for (const fast of [false, true]) {
      const page = await browser.newPage();
      await page.goto(entry);
      const times = await page.evaluate(timeSteps, {
        entry,
        puzzles: bench.puzzles("graded"),
        fast,
      });
      const share = (100 * times.filter((time) => time <= 16).length) / times.length;
      const what = `next steps of graded within 16 ms, ${fast ? "large" : "core"} module`;
      bench.report.figure(what, `${share.toFixed(2)}% of ${times.length}`);
      await page.close();
    }
    await readPhoto(launch, entry, bench);
  } finally {
    await Promise.all([browser.close(), site.close(), sources.close()]);
  }
}
