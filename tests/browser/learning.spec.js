import AxeBuilder from "@axe-core/playwright";
import { createEngine } from "../../www/engine/index.js";
import { findExercise } from "../../www/learn/exercises.js";
import { EXAMPLES } from "../../www/site/examples.js";
import { button, cell, expect, open, paste, status, test } from "./site.js";

const engine = await createEngine();

test("a step leads to its lesson, whose practice is judged and remembered", async ({ page }) => {
  await open(page, EXAMPLES.easy, "&s=1");
  await page.getByRole("link", { name: "Learn this technique" }).click();
  await expect(page.getByRole("heading", { name: "How to spot it" })).toBeVisible();
  await page.goto("learn.html#pointing");
  const example = await findExercise(engine, "pointing", { seed: 1 });
  await expect(status(page)).toContainText(example.step.text);

  await button(page, "Practise").click();
  await expect(status(page)).toContainText("Find it");
  const labels = await page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label")));
  const marked = labels.flatMap((label) =>
    label.includes("candidates") ? [label.split(", candidates ")] : [],
  );
  const puzzle = labels
    .map((label) => (label.includes("candidates") ? "." : label.at(-1)))
    .join("");
  const position = { puzzle, candidates: Object.fromEntries(marked) };
  const { hints } = await engine.hint(position, { techniques: ["pointing"], all: true });
  const { solution } = await engine.solve(puzzle);
  const mark = async (name, digit) => {
    await cell(page, name).focus();
    await page.keyboard.press(digit);
  };

  const truth = [marked[0][0], solution[puzzle.indexOf(".")]];
  await mark(...truth);
  await button(page, "Check").click();
  await expect(status(page)).toContainText("must stay");
  await mark(...truth);
  for (const at of hints.at(-1).discard) await mark(...at.split("="));
  await button(page, "Check").click();
  await expect(status(page)).toContainText("That's it");

  await page.goto("learn.html");
  await expect(page.getByRole("link", { name: "Pointing done" })).toBeVisible();
});

test("the cookies lead to the same step in Sudoku", async ({ page }) => {
  await page.goto("learn.html#one-idea");
  for (let scene = 0; scene < 4; scene += 1) await button(page, "Go on").click();
  await expect(page.locator(".gone th span")).toHaveText(["chocolate", "macaroon", "peanut"]);
  const [same, more] = [0, 1].map((index) => page.locator(".lesson-board").nth(index));
  await button(page, "X-Wing").click();
  await expect(same.locator(".premises button")).toHaveCount(2);
  await expect(same.locator(".conclusions button")).toHaveCount(2);
  await expect(more.locator(".cover").first().locator(".premises button")).toHaveCount(3);
  await expect(more.locator(".cover").first().locator(".conclusions button")).toHaveCount(4);
});

test("axe finds no violation on any screen, light or dark", async ({ page }) => {
  test.slow();
  const found = [];
  async function audit(screen, ready) {
    await expect(ready).toBeVisible();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      // Only contrast differs between the two.
      const axe = new AxeBuilder({ page }).setLegacyMode();
      const { violations } = await (colorScheme === "dark"
        ? axe.withRules("color-contrast")
        : axe
      ).analyze();
      found.push(
        ...violations.map(
          ({ id, nodes }) => `${screen}, ${colorScheme}: ${id} at ${nodes[0].html.slice(0, 120)}`,
        ),
      );
    }
  }
  async function auditDialog(opener, text) {
    await opener.click();
    await audit(text, page.getByRole("dialog").getByText(text).first());
    await page.keyboard.press("Escape");
  }

  await open(page, EXAMPLES.medium, "&s=2");
  await audit("a step", page.getByText(/^Step 2 of/));
  await auditDialog(button(page, "New puzzle"), "Make it");
  await auditDialog(button(page, "Options"), "Apply");
  await auditDialog(page.locator(".rating"), "Step with the Sledgehammer only");
  await button(page, "Share").click();
  await audit("sharing", button(page, "Copy"));
  await auditDialog(button(page, "Worked solution"), "Print");
  await paste(page, "12");
  await audit("a refusal", page.getByRole("alert"));
  await auditDialog(button(page, "Type in a grid"), "Leave empty");
  await paste(page, `${EXAMPLES.easy}\n${EXAMPLES.hard}`);
  await audit("a collection", page.locator(".rows"));
  await page.keyboard.press("Escape");

  await open(page, "2..3......4..1..", "&play=1");
  await button(page, "Automatic candidates").click();
  await button(page, "Colour").click();
  await cell(page, "r2c1").click();
  await audit("playing", page.getByText("Why?"));
  await button(page, "Show all steps here").click();
  await audit("all steps", button(page, "Apply it"));
  await button(page, "Enter a puzzle").click();
  await auditDialog(button(page, "Saved games"), "Delete");

  await page.goto("learn.html");
  await audit("the course", page.locator(".course"));
  await page.goto("learn.html#naked-pair");
  await audit("a lesson", page.locator(".legend"));
  await button(page, "Practise").click();
  await audit("practice", button(page, "Check"));
  await page.goto("learn.html#one-idea");
  for (let scene = 0; scene < 4; scene += 1) await button(page, "Go on").click();
  await expect(page.locator(".legend")).toHaveCount(2);
  await audit("one idea", page.locator(".cookies"));
  await page.goto("embed.html");
  await audit("embedding", page.locator(".board"));
  await page.goto("lab.html");
  await audit("the Lab", page.locator(".board").first());
  expect(found).toEqual([]);
});
