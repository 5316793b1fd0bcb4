// What the first release stored still opens, and the elements still have all that they had.

import { missingFrom, pinned } from "../data/version-1/index.js";
import { expect, test } from "./hosts.js";
import { button, cell, label, press, status } from "./site.js";

const SMALL = "2..3......4..1..";
const STORED = pinned("storage");
const ELEMENTS = pinned("elements");

const store = (page, area, records) =>
  page.addInitScript(
    ([area, records]) => {
      for (const [key, record] of Object.entries(records)) {
        window[area][key] ??= typeof record === "string" ? record : JSON.stringify(record);
      }
    },
    [area, records],
  );

test("stored games, lessons and the theme open", async ({ page }) => {
  await store(page, "localStorage", STORED);
  await page.goto("./");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await label(page, "r1c2", "4");
  await label(page, "r2c1", "candidates 1 3, yellow, 3 is green");
  await button(page, "Redo").click();
  await label(page, "r1c3", "1");
  for (let edit = 0; edit < 3; edit += 1) await button(page, "Undo").click();
  await label(page, "r2c1", "empty");
  await label(page, "r1c2", "4");

  await button(page, "Saved games").click();
  await button(page, "10 cells to go").click();
  await label(page, "r4c1", "3");
  await expect(button(page, "Automatic candidates")).toHaveAttribute("aria-pressed", "true");

  await page.goto("learn.html");
  await page.getByRole("link", { name: "Pointing done" }).click();
  await expect(page.getByText("Found 2 times")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("damaged");
});

test("a tab's own game opens", async ({ page }) => {
  const [game] = Object.values(STORED);
  await store(page, "sessionStorage", { [`sledgehammer.game.v1.${game.link}`]: game });
  await page.goto(`./${game.link}&play=1`);
  await label(page, "r1c2", "4");
});

test("a tab's place, draft, drawing, picture and practice open", async ({ page }) => {
  await store(page, "sessionStorage", pinned("tab", 2));
  await page.goto("./");
  await expect(page).toHaveURL(/#p=2\.\.3.*&s=3/);
  await press(page, "Enter a puzzle");
  const dialog = page.getByRole("dialog");
  await expect(cell(dialog, "r2c2")).toHaveAccessibleName(/given 3/);
  await expect(cell(dialog, "r1c1")).toHaveAccessibleName(/6 cage/);
  await press(page, "Picture", "Back to the last picture");
  await label(dialog, "r1c3", "4");

  await page.goto("learn.html#pointing");
  await press(page, "Practise");
  await expect(page).toHaveURL(/practice=5$/);
  expect(await page.evaluate(() => Object.keys(sessionStorage).join())).not.toContain("damaged");
});

test("every link opens, on the page and in the frame", async ({ page }) => {
  for (const { address, link, position } of pinned("links")) {
    for (const place of ["index.html", "frame.html"]) {
      await page.goto(place + address);
      const heading = link.play ? "Your turn" : link.bookmark ? /r\dc\d/ : "Ready to solve";
      await expect(status(page), address).toContainText(heading);
      await expect(page.locator(".digit.given")).toHaveCount(
        position.puzzle.replaceAll(".", "").length,
      );
      for (const entry of position.entered ?? []) await label(page, ...entry.split("="));
      if (link.title) await expect(page.getByText(link.title)).toBeVisible();
    }
  }
});

test("the frame and the Lab take their own keys", async ({ page }) => {
  await page.goto(
    `frame.html#p=${SMALL}&play=1&reveal=where&max-rating=2&notation=G4&scheme=dark&accent=red&lang=de&m.ui.hint=Tipp`,
  );
  await expect(button(page, "Tipp")).toHaveCSS("background-color", "rgb(255, 0, 0)");
  await expect(page.locator("html[lang=de]")).toHaveCSS("color-scheme", "dark");
  const read = ({ reveal, maxRating, notation }) => [reveal, maxRating, notation];
  expect(await page.locator("sudoku-stepper").evaluate(read)).toEqual(["where", 2, "G4"]);

  for (const part of pinned("api").labParts) {
    await page.goto(`lab.html#p=${SMALL}&part=${part}`);
    await expect(page.locator("sudoku-lab [aria-current]")).toHaveAttribute(
      "href",
      new RegExp(`part=${part}$`),
    );
  }
});

/** Runs in the page: puts an element through all that it does, and notes what it sends and shows. */
async function exercise(element, puzzle) {
  const seen = { events: {}, parts: {} };
  const send = element.dispatchEvent.bind(element);
  element.dispatchEvent = (event) => {
    seen.events[event.type] ??= event.detail;
    return send(event);
  };
  const after = async (type, action) => {
    await Promise.all([new Promise((done) => element.addEventListener(type, done)), action()]);
    await element.updateComplete;
    for (const part of element.shadowRoot.querySelectorAll("[part]"))
      seen.parts[part.getAttribute("part")] = true;
  };
  const set = (properties) => () => Object.assign(element, properties);
  const isHint = element.localName === "sudoku-hint";
  const hint = () =>
    isHint ? element.hint() : element.shadowRoot.querySelector("[part=button]").click();
  const ask = (type, properties) =>
    isHint
      ? after(type, () => set(properties)().hint())
      : after("ready", set(properties)).then(() => after(type, hint));

  if (!isHint) {
    await after("step", set({ puzzle }));
    await after("solved", () => element.goTo(Infinity));
    while (!seen.parts.chart) await after("step", () => element.goTo(1));
    seen.bookmark = element.bookmark;
    await after("step", () => element.goTo(2));
    element.playable = true;
  }
  await ask("hint", { puzzle });
  for (const type of ["hint", "step", "apply"]) await after(type, hint);
  await ask("mistake", { puzzle: { puzzle, entered: ["r1c2=1"] } });
  if (isHint) await ask("solved", { puzzle: seen.events.ready.record.solution });
  await (isHint ? ask("error", { puzzle: "?" }) : after("error", set({ puzzle: "?" })));

  const members = [];
  for (
    let holder = element;
    holder !== HTMLElement.prototype;
    holder = Object.getPrototypeOf(holder)
  ) {
    members.push(...Object.getOwnPropertyNames(holder));
  }
  const rules = element.shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
  const names = (list) => Object.fromEntries(list.map((name) => [name, true]));
  return {
    ...seen,
    attributes: names(element.constructor.observedAttributes),
    members: names(members),
    styles: names(
      rules.flatMap(({ cssText }) => cssText.match(/(?<=var\()--sudoku-[\w-]+/g) ?? []),
    ),
  };
}

for (const tag of ["sudoku-stepper", "sudoku-hint"]) {
  test(`<${tag}> has its attributes, members, events, parts and styles`, async ({
    page,
    embed,
  }) => {
    await embed(`<${tag}></${tag}>`);
    const seen = await page.locator(tag).evaluate(exercise, SMALL);
    for (const promised of [ELEMENTS.both, ELEMENTS[tag]]) {
      for (const [kind, names] of Object.entries(promised))
        expect(missingFrom(seen[kind], names), kind).toEqual([]);
    }
  });
}
