// Reading a 12-megapixel photo in Chromium: its time against that of explaining famous, and its memory.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawPicture, POSITION } from "../../tests/common/pictures.js";
import { Failure, root } from "../shell.js";
import { duration } from "./report.js";

/** @import { Browser, Page } from "@playwright/test" */

/** For how many milliseconds a new browser is left to finish starting. */
const STARTING = 2000;

/**
 * Runs in the page: the seconds from the chosen file to its position, loading the reader included.
 * @param {string} entry
 */
async function timeReading(entry) {
  const engine = await (await import(entry)).createEngine();
  const started = performance.now();
  const [{ puzzle }] = await engine.read(document.querySelector("input")?.files?.[0]);
  return { puzzle, seconds: (performance.now() - started) / 1000 };
}

/**
 * Runs in the page: the seconds that these puzzles take to explain, once the large module is there.
 * @param {{entry: string, puzzles: string[]}} asked
 */
async function timeExplaining({ entry, puzzles }) {
  const engine = await (await import(entry)).createEngine();
  await engine.summary(".".repeat(16));
  const started = performance.now();
  for (const puzzle of puzzles) await engine.steps(puzzle);
  return (performance.now() - started) / 1000;
}

/**
 * Samples the resident memory of all the browser's processes, as Linux gives it.
 * @param {Browser} browser
 * @returns {Promise<() => number>} stops, and gives the most bytes by which it rose
 */
async function watchMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const resident = () =>
    processInfo
      .map(({ id }) => `/proc/${id}/status`)
      .filter(existsSync)
      .map((file) => 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1] ?? 0))
      .reduce((sum, bytes) => sum + bytes, 0);
  const samples = [resident()];
  const timer = setInterval(() => samples.push(resident()), 5).unref();
  return () => {
    clearInterval(timer);
    return Math.max(...samples) - samples[0];
  };
}

/**
 * Draws the photo, and gives its file's path. A file that is passed as bytes would be rebuilt on the page's own thread.
 * @param {Browser} browser
 */
export async function savePhoto(browser) {
  const studio = await browser.newPage();
  const path = join(root, "target", "photo.jpg");
  writeFileSync(path, await drawPicture(studio, { puzzle: POSITION.puzzle, isPhoto: true }));
  await studio.close();
  return path;
}

/**
 * @param {() => Promise<Browser>} launch
 * @param {string} entry the engine's address
 * @param {import("./index.js").Bench} bench
 */
export async function readPhoto(launch, entry, { puzzles, report }) {
  const studio = await launch();
  const photo = await savePhoto(studio).finally(() => studio.close());

  /**
   * Memory that earlier work gave back would hide some of the reading's, so each has its own browser.
   * @param {(page: Page, browser: Browser) => Promise<void>} measure
   */
  async function afresh(measure) {
    const browser = await launch();
    try {
      const page = await browser.newPage();
      await page.goto(entry);
      await page.evaluate(() =>
        document.body.append(Object.assign(document.createElement("input"), { type: "file" })),
      );
      await page.locator("input").setInputFiles(photo);
      await page.waitForTimeout(STARTING);
      await measure(page, browser);
    } finally {
      await browser.close();
    }
  }

  await afresh(async (page) => {
    const { puzzle, seconds } = await page.evaluate(timeReading, entry);
    if (puzzle !== POSITION.puzzle) throw new Failure(`The photo was misread, as ${puzzle}.`);
    const explaining = await page.evaluate(timeExplaining, { entry, puzzles: puzzles("famous") });
    report.figure(
      "reading a 12-megapixel photo, against explaining famous",
      `${duration(seconds)} against ${duration(explaining)}: ${(seconds / explaining).toFixed(2)} of the time`,
    );
  });
  // Sampling takes much of a core, so it is not done while the reading is timed.
  await afresh(async (page, browser) => {
    const stopWatching = await watchMemory(browser);
    await page.evaluate(timeReading, entry);
    const rise = stopWatching();
    if (rise > 0)
      report.figure("the most memory that reading it adds", `${(rise / 1e6).toFixed(0)} MB`);
  });
}
