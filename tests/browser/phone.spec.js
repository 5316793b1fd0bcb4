// Play by touch: the board and the words stay together, and nothing moves under a finger.

import { EXAMPLES } from "../../www/site/examples.js";
import { button, cell, expect, open, status, test } from "./site.js";

const IN_FULL = { ratio: 0.99 };

for (const viewport of [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("a hard puzzle is played through by hints, with all on screen", async ({ page }) => {
      await page.clock.install();
      await open(page, EXAMPLES.hard, "&play=1");
      const hint = page.locator("[part=button]");
      const place = await hint.boundingBox();
      for (let left = EXAMPLES.hard.split(".").length - 1; left > 0; left -= 1) {
        for (const name of ["Which technique?", "Show the reason", "Apply it"]) {
          await page.touchscreen.tap(place.x + 20, place.y + 10);
          await expect(hint).toHaveText(name);
        }
        expect(await hint.boundingBox()).toEqual(place);
        await expect(page.locator(".board")).toBeInViewport(IN_FULL);
        await expect(status(page)).toBeInViewport(IN_FULL);
        // At the other end of the button, this is no part of a double tap.
        await page.touchscreen.tap(place.x + place.width - 20, place.y + 10);
        await page.clock.runFor(500);
      }
      await expect(button(page, /^Solved/)).toBeInViewport(IN_FULL);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);
    });

    test("a double tap applies one hint, and writes nothing else", async ({ page }) => {
      await open(page, EXAMPLES.hard, "&play=1");
      await cell(page, "r9c1").tap();
      for (const name of [/^Hint/, "Which technique?", "Show the reason"])
        await button(page, name).tap();
      const { x, y } = await button(page, "Apply it").boundingBox();
      for (let tap = 0; tap < 2; tap += 1) await page.touchscreen.tap(x + 20, y + 10);
      await expect(page.locator(".digit.found")).toHaveCount(1);
      await expect(page.locator(".pad")).toBeInViewport(IN_FULL);
    });

    test("all steps are listed by technique, with the board in view", async ({ page }) => {
      await open(page, EXAMPLES.hard, "&play=1");
      await button(page, "Show all steps").tap();
      const list = await page.locator(".choice").boundingBox();
      await button(page, /^Naked Single/).tap();
      await expect(status(page)).toContainText("Naked Single");
      expect(await page.locator(".choice").boundingBox()).toEqual(list);
      for (const part of [".board", ".choice", ".sentence"])
        await expect(page.locator(part)).toBeInViewport(IN_FULL);
    });
  });
}

test("a zoomed board keeps its labels in view", async ({ page }) => {
  await open(page, `G${".".repeat(255)}`, "&play=1");
  await button(page, "Zoom").click();
  await page.locator(".lens").evaluate((lens) => lens.scrollTo(9999, 9999));
  await expect(page.locator(".ruler.across").getByText("c16")).toBeInViewport();
  await expect(page.locator(".ruler.down").getByText("r16")).toBeInViewport();
});
