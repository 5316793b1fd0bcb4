// Booklets, and one puzzle on paper.

import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";
import { createEngine } from "../../www/engine/index.js";
import { EXAMPLES } from "../../www/site/examples.js";
import { pinned } from "../data/version-1/index.js";
import { button, expect, open, paste, status, test } from "./site.js";

const engine = await createEngine();
const sheets = (page, part) => page.locator(`.sheet.${part}`);
const made = (page, text) => expect(status(page).first()).toContainText(text);

/** The address in a QR code, as a scanner reads it from the pixels. */
async function scan(code) {
  const png = (await code.screenshot()).toString("base64");
  const { data, side } = await code.page().evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const side = picture.width + 40;
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, side, side);
    context.drawImage(picture, 20, 20);
    return { data: [...context.getImageData(0, 0, side, side).data], side };
  }, png);
  return jsQR(Uint8ClampedArray.from(data), side, side).data;
}

/** The digits that a board shows, as a line. */
const lineOf = (figure) =>
  figure.locator(".digit").evaluateAll((digits) => {
    const line = Array(81).fill(".");
    for (const { dataset } of digits) {
      const [row, column, digit] = dataset.at.match(/\d/g);
      line[9 * (row - 1) + (column - 1)] = digit;
    }
    return line.join("");
  });

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test.use({ deviceScaleFactor: 2 });

test("a booklet's codes, levels, hints and answers belong to its puzzles", async ({ page }) => {
  await page.goto("booklet.html#seed=7&count=5&levels=easy+hard&per=2&paper=letter");
  await made(page, "5 puzzles on 6 pages");
  await expect(sheets(page, "answers")).toHaveCount(1);
  for (const [index, grade] of ["Easy", "Easy", "Easy", "Hard", "Hard"].entries()) {
    const figure = page.locator(".printed-puzzle").nth(index);
    const line = await lineOf(figure);
    const rated = await engine.rate(line);
    expect(rated.grade.name).toBe(grade);
    await expect(figure).toContainText(`${grade} ${rated.rating.toFixed(1)}`);
    expect([...line].every((symbol, at) => (symbol === ".") === (line[80 - at] === "."))).toBe(
      true,
    );
    expect(await lineOf(page.locator(".answer").nth(index))).toBe(rated.solution);

    const link = await engine.readLink(new URL(await scan(figure.locator(".code"))).hash);
    expect([link.definition.puzzle, link.play]).toEqual([line, true]);
    const { steps } = await engine.steps(line, { path: "lean" });
    const told = await page.locator(".hint .words > p").nth(index).textContent();
    const highest = Math.max(...steps.map(({ rating }) => rating));
    expect(steps.find(({ text }) => text === told).rating).toBe(highest);
  }
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(6);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const first = await lineOf(page.locator(".printed-puzzle").first());
  await page.getByLabel("Hints").uncheck();
  await page.reload();
  await made(page, "5 puzzles on 4 pages");
  expect(await lineOf(page.locator(".printed-puzzle").first())).toBe(first);
});

test("choices come back after another layout, a collection and other puzzles", async ({ page }) => {
  await page.goto("booklet.html#seed=2&count=3&levels=easy+medium");
  await made(page, "3 puzzles on");
  const first = page.locator(".printed-puzzle").first();
  const line = await lineOf(first);
  const isBack = async () => {
    await expect.poll(() => lineOf(first)).toBe(line);
    await made(page, "3 puzzles on");
    await expect(page.getByLabel("Medium")).toBeChecked();
  };
  await page.getByLabel("Layout").selectOption("4x4");
  await expect(page.getByLabel("Beginner")).toBeChecked();
  await page.getByLabel("Layout").selectOption("9x9");
  await isBack();
  await paste(page, [EXAMPLES.medium, EXAMPLES.easy].join("\n"));
  await made(page, "2 puzzles on");
  await page.reload();
  await made(page, "2 puzzles on");
  await button(page, "New puzzles").click();
  await isBack();
  await button(page, "Other puzzles").click();
  await expect.poll(() => lineOf(first)).not.toBe(line);
  await page.goBack();
  await isBack();
  await page.getByLabel("QR codes").uncheck();
  await expect(page.locator(".code")).toHaveCount(0);
});

test("a killer's code opens it with its cages", async ({ page }) => {
  await page.goto("booklet.html#seed=1&count=1&levels=easy&style=killer");
  await made(page, "1 puzzle on");
  await page.goto(await scan(page.locator(".code")));
  await expect(status(page)).toContainText("Your turn");
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(/cage/);
});

test("a collection becomes a booklet, less what has no single solution", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".board")).toBeVisible();
  await paste(page, [EXAMPLES.medium, `1${".".repeat(80)}`, EXAMPLES.easy].join("\n"));
  await button(page, "Print as a booklet").click();
  await made(page, "2 puzzles");
  await made(page, "place 2 of your list is left out");
  await page.reload();
  await made(page, "2 puzzles");
  expect(await lineOf(page.locator(".printed-puzzle").last())).toBe(EXAMPLES.easy);
  const later = await page.context().newPage();
  await later.goto(page.url());
  await made(later, "2 puzzles");
});

test("a released booklet's address and collection open", async ({ page }) => {
  const { address, collection, says } = pinned("booklet", 2);
  await page.addInitScript((stored) => {
    sessionStorage["sledgehammer.collection.v1.booklet"] = JSON.stringify(stored);
  }, collection);
  await page.goto(`booklet.html${address}`);
  await expect(page.locator(".sheet")).toContainText(says);
  const kept = [...new URLSearchParams(new URL(page.url()).hash.slice(1))];
  expect(kept).toEqual(expect.arrayContaining([...new URLSearchParams(address.slice(1))]));
});

test("printing Solve gives the puzzle alone, whatever step is on show", async ({ page }) => {
  await open(page, EXAMPLES.easy, "&s=20");
  await expect(async () => {
    await page.emulateMedia({ media: "screen" });
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".printout")).toBeVisible({ timeout: 500 });
  }).toPass();
  expect(await lineOf(page.locator(".printout"))).toBe(EXAMPLES.easy);
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator("sudoku-stepper")).toBeHidden();
  expect(pagesIn(await page.pdf())).toBe(1);
});
