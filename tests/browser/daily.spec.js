// The puzzle of the day, and the games that `keep` stores.

import AxeBuilder from "@axe-core/playwright";
import { createEngine } from "../../www/engine/index.js";
import { seeded } from "../common/seeded.js";
import { pinned } from "../data/version-1/index.js";
import { expect, test } from "./hosts.js";
import { button, cell, label, labels, status, type } from "./site.js";

const engine = await createEngine();
const SMALL = "2..3......4..1..";
const [MORNING, EVENING, TOMORROW] = ["01-31T00:05", "01-31T23:55", "02-01T00:05"].map(
  (time) => new Date(`2027-${time}`),
);

async function progressOf(scope) {
  await expect(cell(scope, "r1c1")).toBeVisible();
  return scope.locator("sudoku-stepper").evaluate((element) => element.progress);
}

/** Writes a 1 in the first blank, and gives its name. */
async function move(scope) {
  const blank = (await progressOf(scope)).puzzle.indexOf(".");
  const name = `r${Math.floor(blank / 9) + 1}c${(blank % 9) + 1}`;
  await type(scope, name, "1");
  await expect(cell(scope, name)).toHaveAccessibleName(/^r\dc\d, 1/);
}

test("a daily embed is the same for all, keeps its game, and changes with the date", async ({
  page,
  embed,
  browser,
}) => {
  await page.clock.setFixedTime(MORNING);
  await embed('<sudoku-stepper daily="hard" playable keep></sudoku-stepper>');
  await move(page);
  const { puzzle, entered } = await progressOf(page);
  expect((await engine.rate(puzzle)).grade.id).toBe("hard");

  const other = await browser.newPage();
  await other.clock.setFixedTime(EVENING);
  await other.goto(page.url());
  expect(await progressOf(other)).toMatchObject({ puzzle, entered: puzzle });
  await other.close();

  await page.clock.setFixedTime(EVENING);
  await page.reload();
  expect(await progressOf(page)).toMatchObject({ puzzle, entered });

  await page.clock.setFixedTime(TOMORROW);
  await page.reload();
  const next = await progressOf(page);
  expect(next.puzzle).not.toBe(puzzle);
  expect(next.entered).toBe(next.puzzle);
});

test("a killer that is under way at midnight carries on until it is left", async ({
  page,
  embed,
}) => {
  await page.clock.setFixedTime(EVENING);
  await embed('<sudoku-stepper daily="easy killer" layout="6x6" playable keep></sudoku-stepper>');
  await move(page);
  const { key, entered } = await progressOf(page);
  await page.clock.setFixedTime(TOMORROW);
  await page.reload();
  expect(await progressOf(page)).toMatchObject({ key, entered });
  await expect(page.getByText("Daily easy killer puzzle, January 31, 2027")).toBeVisible();

  await page.clock.setFixedTime(new Date("2027-02-01T07:00"));
  await page.reload();
  expect((await progressOf(page)).key).not.toBe(key);
});

test("the iframe and the page have the same daily puzzle, and keep its game", async ({
  page,
  embed,
  library,
}) => {
  await page.clock.setFixedTime(MORNING);
  await embed(
    `<iframe src="${library}/frame.html#daily=easy&play=1&keep=1" width="900" height="780"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await move(frame);
  const { puzzle, entered } = await progressOf(frame);
  await page.reload();
  expect(await progressOf(frame)).toMatchObject({ puzzle, entered });

  await page.goto("./");
  await button(page, "Daily puzzle").click();
  const easy = page.getByRole("link", { name: /^Easy/ });
  await expect(easy).toBeVisible();
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await easy.click();
  await expect(status(page)).toContainText("Your turn");
  expect((await progressOf(page)).puzzle).toBe(puzzle);
});

test("a level that does not exist is named, and nothing is stored without keep", async ({
  page,
  embed,
}) => {
  await embed('<sudoku-stepper daily="fiendish" playable></sudoku-stepper>');
  await expect(status(page)).toContainText('no level called "fiendish"');
  await page.locator("sudoku-stepper").evaluate((element) => element.setAttribute("daily", "easy"));
  await move(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a released daily puzzle and its kept game open", async ({ page, embed }) => {
  await page.clock.setFixedTime(MORNING);
  await page.addInitScript(
    (stored) => {
      for (const [key, record] of Object.entries(stored))
        localStorage[key] = JSON.stringify(record);
    },
    pinned("kept", 2),
  );
  await embed('<sudoku-stepper daily="beginner" layout="4x4" playable keep></sudoku-stepper>');
  await label(page, "r1c2", "4");
  expect((await progressOf(page)).puzzle).toBe(SMALL);
});

test("two tabs that move, undo and reload at random keep one game", async ({ page, embed }) => {
  await embed(`<sudoku-stepper puzzle="${SMALL}" playable keep></sudoku-stepper>`);
  const tabs = [page, await page.context().newPage()];
  await tabs[1].goto(page.url());
  const random = seeded(17);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const blanks = [...SMALL].flatMap((symbol, index) => (symbol === "." ? [index] : []));
  const shown = async (tab) =>
    (await labels(tab)).map((text) => /, (?:given )?(\d)/.exec(text)?.[1] ?? ".");

  const history = [[...SMALL]];
  for (let turn = 0; turn < 30; turn++) {
    const [tab, action] = [pick(tabs), pick(["move", "move", "undo", "reload"])];
    if (action === "reload") await tab.reload();
    else if (action === "undo" && history.length > 1) {
      await button(tab, "Undo").click();
      history.pop();
    } else {
      const [index, digit, now] = [pick(blanks), pick(["1", "2", "3", "4"]), history.at(-1)];
      await type(tab, `r${Math.floor(index / 4) + 1}c${(index % 4) + 1}`, digit);
      history.push(now.with(index, now[index] === digit ? "." : digit));
    }
    for (const each of tabs) await expect.poll(() => shown(each)).toEqual(history.at(-1));
  }
});
