import AxeBuilder from "@axe-core/playwright";
import { EXAMPLES } from "../../www/site/examples.js";
import { drawPicture, POSITION } from "../common/pictures.js";
import { button, cell, expect, label, open, press, status, test, type } from "./site.js";

const dialog = (page) => page.getByRole("dialog");
const checking = (page) => expect(button(page, "Get a hint")).toBeVisible();

/** Pastes or drops a file onto the page. */
const bring = (page, how, file) =>
  page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], "it"));
      document.body.dispatchEvent(
        how === "paste"
          ? new ClipboardEvent(how, { clipboardData: data, bubbles: true })
          : new DragEvent(how, { dataTransfer: data, bubbles: true }),
      );
    },
    [how, file.toString("base64")],
  );

test("from a pasted screenshot, one press gives a hint that finds the wrong entry", async ({
  page,
  context,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await open(page, EXAMPLES.hard);
  const screenshot = await drawPicture(page, POSITION);
  expect(asked.filter((url) => url.includes("picture"))).toEqual([]);
  await bring(page, "paste", screenshot);
  await checking(page);
  await label(dialog(page), "r1c1", "given 5");
  await label(dialog(page), "r5c5", "5");
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);

  await press(page, "Get a hint");
  await expect(status(page)).toContainText(/mistake|wrong/i);
  await label(page, "r9c7", "candidates 1 6");
  expect(page.url()).toContain(POSITION.puzzle);
  await page.goBack();
  await expect(page).toHaveURL(new RegExp(EXAMPLES.hard));
});

test("corrections outlast a refusal, a cancel and a reload", async ({ page, context }) => {
  await open(page, EXAMPLES.hard);
  const screenshot = await drawPicture(page, POSITION);
  await bring(page, "drop", screenshot);
  await checking(page);
  await type(dialog(page), "r1c3", "4");
  await type(dialog(page), "r5c5");
  await press(dialog(page), "Clue");
  const corrected = async () => {
    await label(dialog(page), "r1c3", "4");
    await label(dialog(page), "r5c5", "given 5");
  };
  await corrected();

  await bring(page, "drop", screenshot.subarray(0, 5000));
  await expect(dialog(page).getByRole("alert")).toContainText("damaged");
  await press(page, "Back to the last picture");
  await corrected();

  // The reader never arrives, so this reading lasts until it is cancelled.
  await context.route("**/picture_bg-*", () => {});
  await bring(page, "drop", screenshot);
  await expect(dialog(page).getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await corrected();

  await page.reload();
  await press(page, "Enter a puzzle", "Back to the last picture");
  await corrected();
  await press(page, "Get a hint");
  await expect(status(page)).toContainText("Where to look");
});

test("a doubtful cell is ringed, and clues without one solution get no hint", async ({ page }) => {
  await open(page, EXAMPLES.hard);
  await bring(page, "paste", await drawPicture(page, { puzzle: `535${POSITION.puzzle.slice(3)}` }));
  for (const name of ["r1c1", "r1c3"]) {
    const clashing = cell(dialog(page), name);
    await expect(clashing).toHaveAccessibleName(/unsure/);
    await expect(clashing).toHaveAttribute("aria-selected", "true");
    await press(page, "Looks right");
    await expect(clashing).not.toHaveAccessibleName(/unsure/);
  }

  await type(dialog(page), "r1c3");
  await press(dialog(page), "Clue", "1");
  await expect(dialog(page)).toContainText("These clues have no solution");
  await expect(button(page, "Open anyway")).toBeVisible();
  await type(dialog(page), "r1c3", "Delete");
  await checking(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true });

  test("a grid with cages is refused, until the user places its corners", async ({ page }) => {
    await open(page, EXAMPLES.hard);
    const buffer = await drawPicture(page, { puzzle: POSITION.puzzle, hasCages: true });
    await press(page, "From a picture");
    await expect(page.getByLabel("Take a photo")).toBeAttached();
    const spills = (tabs) => tabs.map((tab) => tab.scrollWidth > tab.clientWidth);
    expect(await dialog(page).locator(".switch button").evaluateAll(spills)).toEqual(
      Array(4).fill(false),
    );
    const camera = page.getByLabel("Take a photo");
    await expect(camera).toHaveAttribute("capture", "environment");
    await camera.setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });
    await expect(dialog(page).getByRole("alert")).toContainText("cages");

    const ring = button(page, /^Corner 1,/);
    const { x, y } = await ring.boundingBox();
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 23, y + 23);
    await page.mouse.up();
    expect((await ring.boundingBox()).x).toBeCloseTo(x + 3, 0);
    await press(page, "Read the grid");
    await label(dialog(page), "r1c1", "given 5");
    for (const part of [dialog(page).locator(".flat"), button(page, "Get a hint")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }

    await cell(dialog(page), "r1c1").click();
    await page.keyboard.press("1");
    await press(page, "Corners", "Read the grid");
    await label(dialog(page), "r1c1", "given 1");
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one reading, a picture that is shared offline is read", async ({ page, context }) => {
    await open(page, EXAMPLES.hard);
    await bring(page, "paste", await drawPicture(page, { puzzle: EXAMPLES.medium }));
    await checking(page);
    const stored = async () => (await (await caches.open("sledgehammer-picture")).keys()).length;
    await expect.poll(() => page.evaluate(stored)).toBe(1);
    const { share_target: target } = await page.evaluate(async () =>
      (await fetch(document.querySelector("[rel=manifest]").href)).json(),
    );
    await context.route("**", (route) => route.abort());
    await context.setOffline(true);

    // This is the request that the system makes of an installed app.
    await page.evaluate(
      ([{ action, method, enctype, params }, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "shared.png"));
        const [{ name }] = params.files;
        const form = Object.assign(document.createElement("form"), { action, method, enctype });
        const input = Object.assign(document.createElement("input"), { type: "file", name });
        input.files = data.files;
        form.append(input);
        document.body.appendChild(form).submit();
      },
      [target, [...(await drawPicture(page, POSITION))]],
    );
    await label(dialog(page), "r1c3", "2");
  });
});
