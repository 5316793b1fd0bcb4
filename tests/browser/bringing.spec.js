import { readdirSync, readFileSync } from "node:fs";
import { createEngine } from "../../www/engine/index.js";
import { EXAMPLES } from "../../www/site/examples.js";
import { button, cell, expect, label, open, paste, press, status, test, type } from "./site.js";

const engine = await createEngine();
const INPUTS = new URL("../data/inputs/", import.meta.url);
const sample = (name) => readFileSync(new URL(name, INPUTS));
const expected = Object.fromEntries(
  `${sample("expected.tsv")}`
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([name, , value]) => [name, value]),
);

/** The filled cells, as a screen reader is told them. */
const filled = (page) =>
  page
    .getByRole("gridcell")
    .evaluateAll((cells) =>
      cells
        .map((cell) => /, (?:given )?(\w)$/.exec(cell.getAttribute("aria-label"))?.[1] ?? ".")
        .join(""),
    );

/** Waits until the list has every step. */
const listed = (page) => expect(page.locator(".list:not(:has(.growing))")).toBeVisible();

async function drop(page, name) {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "puzzle"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...sample(name)],
  );
}

test("a sample of each family of formats opens when pasted or dropped", async ({ page }) => {
  await open(page, EXAMPLES.easy);
  const names = readdirSync(INPUTS).filter((name) =>
    /^(grid-box|json|line-x|sadman|sheet-(tabs|semi)|size(6|16-hex)|url-(fpuzzles|sudokuwiki-s9b)|pencilmarks-(suk|prog))/.test(
      name,
    ),
  );
  expect(names).toHaveLength(13);
  for (const name of names) {
    await (name.startsWith("sheet") ? drop(page, name) : paste(page, `${sample(name)}`));
    await expect.poll(() => filled(page), { message: name }).toBe(expected[name]);
  }
  await paste(
    page,
    EXAMPLES.hard.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
  );
  await expect.poll(() => filled(page)).toBe(EXAMPLES.hard);
});

test("entries and pencil marks are kept, and a variant rule is refused by name", async ({
  page,
}) => {
  await open(page, EXAMPLES.easy);
  await paste(
    page,
    JSON.stringify({
      puzzle: "2..3......4..1..",
      entered: ["r1c2=4"],
      candidates: { r2c1: [1, 3] },
    }),
  );
  await expect(cell(page, "r2c1")).toHaveAttribute("aria-label", "r2c1, candidates 1 3");
  await expect(cell(page, "r1c2")).toHaveAttribute("aria-label", "r1c2, 4");
  await expect(cell(page, "r2c2")).toHaveAttribute("aria-label", "r2c2, empty");
  const zipper = JSON.stringify({ constraints: [{ kind: "zipper", cells: ["r1c1", "r1c2"] }] });
  await paste(page, zipper);
  await expect(page.getByRole("alert")).toContainText("not supported: zipper");
  await expect(page.getByRole("textbox")).toHaveValue(zipper);
});

test("a collection opens as a list that gets its ratings", async ({ page }) => {
  await open(page, EXAMPLES.easy);
  await button(page, "Enter a puzzle").click();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.sdm", mimeType: "text/plain", buffer: sample("collection.sdm") });
  const lines = expected["collection.sdm"].split(" ");
  const rows = page.locator(".rows .row");
  await expect(rows).toHaveCount(lines.length);
  await expect(rows.nth(1)).toContainText((await engine.rate(lines[1])).rating.toFixed(1));
  await rows.nth(1).click();
  await expect.poll(() => filled(page)).toBe(lines[1]);
});

test("clues are typed into a grid", async ({ page }) => {
  await open(page, EXAMPLES.easy);
  await button(page, "Enter a puzzle").click();
  await button(page, "Type in a grid").click();
  const dialog = page.getByRole("dialog");
  await expect(cell(dialog, "r1c1")).toBeFocused();
  await page.getByLabel("Layout").selectOption("4x4");
  await expect(dialog.getByRole("gridcell")).toHaveCount(16);
  await cell(dialog, "r1c1").click();
  await page.keyboard.type("2  3......4001");
  await button(page, "Open").click();
  await expect(page).toHaveURL(/#p=2\.\.3\.{6}4\.\.1\.\.&v=1$/);
});

test("a step is shared as text, as pictures and on paper", async ({ page }) => {
  const { steps } = await engine.steps(EXAMPLES.medium);
  await open(page, EXAMPLES.medium, "&s=1");
  await expect(status(page)).toContainText(steps[0].text);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(/&s=1&t=/);
  await page.getByLabel("This position as").selectOption("pencil-marks");
  await expect(page.getByRole("textbox")).toHaveValue(
    await engine.write(EXAMPLES.medium, { to: "pencil-marks" }),
  );
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, name).click(),
    ]);
    return readFileSync(await download.path());
  };
  expect(`${await saved("Save as SVG")}`).toContain(`>${steps[0].name}</text>`);
  expect((await saved("Save as PNG")).readUInt32BE(16)).toBe(1280);
  await button(page, "Worked solution").click();
  await expect(button(page, "Print")).toBeVisible();
  await expect(page.locator(".pages b")).toHaveCount(steps.length);
});

test("the rating, the chart, and where logic stops", async ({ page }) => {
  const { steps } = await engine.steps(EXAMPLES.hard, { path: "lean" });
  const top = Math.max(...steps.map(({ rating }) => rating));
  await open(page, EXAMPLES.hard);
  await listed(page);
  await button(page, "Jump to the hardest step").click();
  await expect(status(page)).toContainText(steps.find(({ rating }) => rating === top).text);
  await expect(page.locator(".rating")).toContainText(
    (await engine.rate(EXAMPLES.hard)).rating.toFixed(1),
  );

  const verdict = await engine.verdict(EXAMPLES.escargot);
  await open(page, EXAMPLES.escargot);
  await page.locator(".rating").click();
  await expect(page.getByRole("dialog")).toContainText(verdict.status.text);
  await button(page, "Show where it stops").click();
  await expect(status(page)).toContainText("Stuck");
  expect(await filled(page)).toBe(verdict.position.filled);
});

test("options trim the solution and restrict its techniques", async ({ page }) => {
  const { steps } = await engine.steps(EXAMPLES.hard, {
    trim: true,
    uniqueness: false,
    path: "lean",
  });
  await open(page, EXAMPLES.hard);
  await button(page, "Options").click();
  await page.getByLabel("Leave out needless steps").check();
  await page.getByLabel("May assume").uncheck();
  await button(page, "Apply").click();
  await button(page, "Next step").click();
  await expect(page.getByText(`Step 1 of ${steps.length}`)).toBeVisible();

  await open(page, (await engine.generate({ technique: "naked-pair", seed: 1 })).puzzle);
  await button(page, "Options").click();
  await page.getByLabel("The Sledgehammer only").check();
  const unrestricted = page.url();
  await button(page, "Apply").click();
  await expect(page).not.toHaveURL(unrestricted);
  await page.reload();
  await listed(page);
  const names = await page.locator(".list .row:not(.run) .name").allInnerTexts();
  expect(names.filter((name) => !/Single|Full House|Sledgehammer/.test(name))).toEqual([]);
  expect(names).toContain("Sledgehammer");
});

test("typing into the grid goes on from the same cell after a reload", async ({ page }) => {
  await page.goto("./");
  const dialog = page.getByRole("dialog");
  await press(page, "Enter a puzzle", "Type in a grid");
  await type(dialog, "r1c1", "5", "3");
  await page.reload();
  await press(page, "Paste or type it");
  await expect(cell(dialog, "r1c3")).toBeFocused();
  await page.keyboard.press("7");
  await label(dialog, "r1c1", "given 5");
  await label(dialog, "r1c3", "given 7");
});

test("a hint that is asked for on a list is given on the puzzle chosen", async ({ page }) => {
  await page.goto("./");
  await button(page, "Paste or type it").click();
  await page.getByRole("textbox").fill([EXAMPLES.medium, EXAMPLES.hard].join("\n"));
  await button(page, "Get a hint").click();
  await page.getByRole("dialog").locator(".row").last().click();
  await expect(status(page)).toContainText("Where to look");
});

test("a newcomer's text gets a hint in two presses, and a double tap keeps its reason", async ({
  page,
}) => {
  await page.goto("./");
  await button(page, "Paste or type it").click();
  await page.getByRole("textbox").fill("2..3......4..1..");
  await button(page, "Get a hint").click();
  await expect(status(page)).toContainText("Where to look");
  const hint = page.locator(".hints .primary");
  await hint.click();
  await expect(page.getByText("2 of 3")).toBeVisible();
  await hint.dblclick({ delay: 60 });
  await expect(hint).toContainText("Apply it");
  await hint.click();
  await expect(status(page)).toContainText("Your turn");
});
