// One puzzle, one game: going between watching, playing, editing, links and sittings loses nothing.

import { readFileSync } from "node:fs";
import { createEngine } from "../../www/engine/index.js";
import { EXAMPLES } from "../../www/site/examples.js";
import { seeded } from "../common/seeded.js";
import {
  button,
  cell,
  expect,
  label,
  labels,
  open,
  paste,
  press,
  status,
  test,
  type,
} from "./site.js";

const engine = await createEngine();
const SMALL = "2..3......4..1..";
const PLAY = "&play=1";
const IMPORTED = readFileSync(
  new URL("../data/inputs/pencilmarks-hodoku-grid.txt", import.meta.url),
  "utf8",
);

const atStep = (page, number, count = "\\d+") =>
  expect(page.getByText(new RegExp(`^Step ${number} of ${count}$`))).toBeVisible();
const savedRows = async (page) => {
  await press(page, "Saved games");
  return page.locator(".games li");
};
async function sharedLink(page) {
  await press(page, "Share");
  await expect(page.getByRole("textbox")).toHaveValue(/#p=/);
  const link = await page.getByRole("textbox").inputValue();
  await press(page, "Close");
  return link;
}

test("a random walk between views keeps the game and the place", async ({ page }) => {
  const random = seeded(1);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const blanks = ["r1c2", "r1c7", "r2c2", "r4c2", "r6c1", "r9c2"];
  /** The game is the boards that Undo leads back through. */
  const model = { playing: true, boards: [], step: 0 };
  const settled = async () => {
    await page.waitForTimeout(60);
    return labels(page);
  };
  const edit = (keys) => async () => {
    await page.keyboard.press("Escape");
    await type(page, pick(blanks), pick(keys));
    const board = await settled();
    if (`${board}` !== `${model.boards.at(-1)}`) model.boards.push(board);
  };
  const playing = [
    edit(["Control+Digit2", "Control+Digit8", "Shift+Digit2", "Shift+Digit8"]),
    async () => {
      await press(page, "Colour");
      await edit(["Enter"])();
      await press(page, "Digit");
    },
    async () => model.boards.length > 1 && model.boards.pop() && press(page, "Undo"),
  ];
  const watching = [
    async () => {
      model.step += 1;
      await press(page, "Next step");
    },
    () => press(page, "Options", "Apply"),
    async () => page.goto(await sharedLink(page)),
  ];
  const anywhere = [
    () => page.reload(),
    async () => {
      await page.getByRole("link", { name: "Learn", exact: true }).click();
      await page.waitForURL(/learn/);
      await (random() < 0.5 ? page.goBack() : page.getByRole("link", { name: "Solve" }).click());
    },
    () => page.getByRole("link", { name: "Solve" }).click(),
    () => press(page, "Edit clues and marks", "Close"),
  ];
  const cross = async () => {
    model.playing = !model.playing;
    await button(page, model.playing ? "Try it" : "Watch it").click();
  };
  await open(page, EXAMPLES.hard, PLAY);
  model.boards.push(await settled());
  for (let move = 0; move < 48; move += 1) {
    const own = model.playing ? playing : watching;
    // Each visit to a view begins with a move that leaves something to lose.
    await ([cross, own[0]][(move + 1) % 6] ?? pick([...own, ...anywhere]))();
    if (model.playing) {
      await expect(status(page)).toContainText("Your turn");
      await expect.poll(() => labels(page), `move ${move}`).toEqual(model.boards.at(-1));
    } else if (model.step > 0) await atStep(page, model.step);
    else await expect(status(page)).toContainText("Ready to solve");
  }
  expect(Math.min(model.step, model.boards.length)).toBeGreaterThan(1);
  await expect(await savedRows(page)).toHaveCount(1);
});

test("watching from my position, and taking over, stay in my one game", async ({ page }) => {
  await open(page, SMALL, PLAY);
  await press(page, "Automatic candidates");
  await type(page, "r1c2", "4");
  await press(page, "Colour", "Colour the cell", "Watch the steps from my position", "Next step");
  await atStep(page, 1, 11);
  await press(page, "Try it yourself");
  await label(page, "r1c2", "4, yellow");
  await expect(button(page, "Automatic candidates")).toHaveAttribute("aria-pressed", "true");
  const mine = await labels(page);

  await press(page, "Watch it solved", "Next step", "Next step");
  await atStep(page, 3, 11);
  await press(page, "Take over from this step");
  await expect(page.locator(".playing .digit.found")).toHaveCount(3);
  await page.reload();
  await press(page, "Undo");
  await expect.poll(() => labels(page)).toEqual(mine);
  await expect(await savedRows(page)).toHaveCount(1);
});

test("steps from my position are not shown again once I have moved on", async ({ page }) => {
  await open(page, SMALL, PLAY);
  await type(page, "r1c2", "1");
  await press(page, "Watch the steps from my position");
  await expect(page.locator(".legend")).toHaveText(/^\s*Mistake\s*$/);
  await press(page, "Mend it with hints");
  await expect(status(page)).toContainText("Your turn");
  await type(page, "r1c2", "4");
  await press(page, "Watch it solved");
  await expect(status(page)).toContainText("Ready to solve");
});

test("a dialog takes both taps of a double tap, and goes with Back", async ({ page }) => {
  await open(page, EXAMPLES.hard, PLAY);
  await page.getByLabel("Examples").selectOption(EXAMPLES.easy);
  await label(page, "r1c3", "given 4");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press(page, "Options");
  await button(page, "Apply").dblclick({ position: { x: 2, y: 2 } });
  await expect(page.locator("[aria-selected=true], .pad [aria-pressed=true]")).toHaveCount(0);
});

test("five sittings make one row, whose deletion can be undone", async ({ page, context }) => {
  const { solution } = await engine.solve(SMALL);
  await open(page, EXAMPLES.easy, PLAY);
  await type(page, "r1c1", "6");
  for (const [index, name] of [
    [1, "r1c2"],
    [2, "r1c3"],
    [4, "r2c1"],
    [5, "r2c2"],
    [6, "r2c3"],
  ]) {
    const sitting = await context.newPage();
    await open(sitting, SMALL, PLAY);
    await type(sitting, name, solution[index]);
    await label(sitting, name, solution[index]);
    await sitting.close();
  }
  const rows = await savedRows(page);
  await expect(rows).toHaveText([/Beginner.*7 cells to go/s, /cells to go/]);
  await expect(rows.first().locator(".thumbnail .entries")).toBeVisible();
  await button(rows.first(), "Delete").dblclick();
  const stored = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")).length);
  expect(await stored()).toBe(1);
  await button(rows.first(), "Undo").click();
  expect(await stored()).toBe(2);
  await button(page, "7 cells to go").click();
  await label(page, "r2c3", solution[6]);
});

test("an imported position keeps its steps over a reload and a link", async ({ page }) => {
  const { steps } = await engine.steps(IMPORTED, { path: "lean" });
  await open(page, EXAMPLES.easy);
  await paste(page, IMPORTED);
  await expect(status(page)).toContainText("Your turn");
  await page.reload();
  await press(page, "Watch it solved", ...Array(12).fill("Next step"));
  await atStep(page, 12, steps.length);
  const link = await sharedLink(page);
  await page.reload();
  await atStep(page, 12, steps.length);

  await open(page, EXAMPLES.easy);
  await paste(page, `See ${link}.`);
  await atStep(page, 12, steps.length);
  await paste(page, IMPORTED);
  await expect(status(page)).toContainText("Your turn");
  await paste(page, EXAMPLES.medium);
  await expect(status(page), "the mode is still the one chosen").toContainText("Ready to solve");
});

test("a link survives a chat that drops final dots", async ({ page }) => {
  await open(page, EXAMPLES.easy.replace(/\.+$/, ""));
  await expect(status(page)).toContainText("Ready to solve");
  expect(await sharedLink(page)).not.toMatch(/\.$/);
});

test("a restriction is lifted where it sticks, and stays with its puzzle", async ({ page }) => {
  const only = "&techniques=full-house+hidden-single+naked-single";
  await open(page, EXAMPLES.hard, `${only}&s=99`);
  await expect(status(page)).toContainText("Stuck");
  const stuck = await labels(page);
  await press(page, "Go on with every technique");
  await atStep(page, "\\d+");
  expect(await labels(page)).toEqual(stuck);

  await open(page, EXAMPLES.hard, only);
  await page.getByLabel("Examples").selectOption(EXAMPLES.medium);
  await expect(page).toHaveURL((url) => url.hash === `#p=${EXAMPLES.medium}&v=1`);
});

test("a dialog stops the steps, and a click leaves Space and Enter to them", async ({ page }) => {
  await open(page, EXAMPLES.hard);
  await press(page, "Play");
  const number = (await sharedLink(page)).match(/&s=(\d+)/)?.[1] ?? 0;
  await expect(button(page, "Play")).toBeVisible();
  await atStep(page, number);
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();

  await expect(page.locator(".list:not(:has(.growing))")).toBeVisible();
  await button(page, "Jump to the hardest step").click();
  await expect(button(page, "Walk through it")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(button(page, "Back out")).toBeVisible();
});

test.describe("the grid editor", () => {
  const clues = (page) => page.getByRole("dialog").locator(".digit.given");

  test("keeps its clues through layouts, a reload and Clear", async ({ page }) => {
    const mistyped = EXAMPLES.hard.replace("3.", "33");
    const count = mistyped.replaceAll(".", "").length;
    await open(page, EXAMPLES.easy);
    await press(page, "Enter a puzzle", "Type in a grid");
    const dialog = page.getByRole("dialog");
    await expect(cell(dialog, "r1c1")).toBeFocused();
    await page.keyboard.type(mistyped);
    for (const [layout, cells] of [
      ["4x4", 16],
      ["16x16", 256],
      ["9x9", 81],
    ]) {
      await page.getByLabel("Layout").selectOption(layout);
      await expect(dialog.getByRole("gridcell")).toHaveCount(cells);
    }
    await expect(clues(page)).toHaveCount(count);
    await cell(dialog, "r2c5").click();
    await press(page, "Open");
    await expect(status(page)).toContainText("The clues clash");

    await page.reload();
    await press(page, "Enter a puzzle");
    await expect(clues(page)).toHaveCount(count);
    await expect(cell(dialog, "r2c5")).toBeFocused();
    await press(page, "Clear");
    await expect(clues(page)).toHaveCount(0);
    await press(dialog, "Undo");
    await type(dialog, "r1c2", "Delete", "Enter");
    await expect(page).toHaveURL((url) => url.hash === `#p=${EXAMPLES.hard}`);
  });

  test("is offered for each fault, and carries the player's work over", async ({ page }) => {
    for (const [number, puzzle] of [
      "22.3......4..1..",
      "21.3......4..1..",
      "2..3......4.....",
    ].entries()) {
      await open(page, puzzle, PLAY);
      await type(page, "r4c1", "3");
      await type(page, "r2c1", "Control+Digit1");
      await type(page, "r2c2", `Shift+Digit${number + 1}`);
      await press(page, "Edit the puzzle");
      const dialog = page.getByRole("dialog");
      await label(dialog, "r4c1", "3");
      await type(dialog, "r1c2", "Delete");
      await type(dialog, "r4c2", "1", "Enter");
      await expect(status(page)).toContainText("Your turn");
      await label(page, "r4c1", "3");
      await label(page, "r2c1", "candidates 1");
      await label(page, "r2c2", `notes ${number + 1}`);
    }
  });
});
