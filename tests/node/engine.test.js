import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createEngine } from "sudoku-sledgehammer";
import { EXAMPLES } from "../../www/site/examples.js";

const engine = await createEngine();

test("a stepper walks the same steps as the record, both ways", async () => {
  const { steps, solution } = await engine.steps(EXAMPLES.medium);
  const stepper = await engine.stepper(EXAMPLES.medium);
  assert.deepEqual(await Promise.all([stepper.next(), stepper.next()]), steps.slice(0, 2));
  assert.deepEqual(await stepper.back(), steps[0]);
  assert.equal(await stepper.back(), null);
  assert.equal(await stepper.goTo(Infinity), null);
  assert.equal(stepper.position.filled, solution);
  assert.equal(await stepper.next(), null);
  assert.deepEqual(await stepper.back(), steps.at(-1));
  stepper.close();
  await assert.rejects(stepper.back(), { kind: "closed" });
});

test("each awkward puzzle gets its outcome", async () => {
  const table = readFileSync(new URL("../data/awkward.tsv", import.meta.url), "utf8");
  for (const [puzzle, expected] of table
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))) {
    const { outcome, kind } = await engine.steps(puzzle).catch((error) => error);
    assert.equal(outcome ?? kind, expected, puzzle);
  }
});

test("a hint starts from the player's position", async () => {
  const { steps } = await engine.steps(EXAMPLES.easy);
  const { hints } = await engine.hint({ puzzle: EXAMPLES.easy, entered: steps[0].place });
  assert.deepEqual(hints[0].place, steps[1].place);
});

test("a long call can be cancelled, and lets a short one pass", async () => {
  const stop = new AbortController();
  const long = engine.steps(EXAMPLES.monster, { signal: stop.signal });
  assert.equal((await engine.solve(EXAMPLES.easy)).outcome, "solved");
  stop.abort();
  await assert.rejects(long, { name: "AbortError" });
});

test("closing an engine ends its calls and no other's", async () => {
  const other = await createEngine();
  const [theirs, ours] = [other.steps(EXAMPLES.monster), engine.solve(EXAMPLES.easy)];
  other.close();
  await assert.rejects(theirs, { kind: "closed" });
  assert.equal((await ours).outcome, "solved");
});

test("bad input is refused with its kind", async () => {
  await assert.rejects(engine.solve("not a puzzle"), { name: "EngineError", kind: "unreadable" });
  await assert.rejects(engine.solve(7), { kind: "usage" });
  await assert.rejects(engine.steps(EXAMPLES.easy, { techniques: ["magic"] }), { kind: "usage" });
});

test("the client's own errors are in the caller's words", async () => {
  const ids = Object.keys(await engine.catalogue());
  const messages = Object.fromEntries(ids.map((id) => [id, `<${id}>`]));
  const stepper = await engine.stepper(EXAMPLES.easy, { messages });
  await assert.rejects(stepper.goTo("last"), { message: "<engine.step-number>" });
  stepper.close();
  await assert.rejects(stepper.next(), { message: "<engine.stepper-closed>" });
  await assert.rejects(engine.solve(7, { messages }), { message: "<error.request>" });
  const other = await createEngine();
  const running = other.steps(EXAMPLES.monster, { messages });
  other.close();
  await assert.rejects(running, { name: "EngineError", message: "<engine.closed>" });
});

test("a generated puzzle has the rating that it came with", async () => {
  const { puzzle, rating } = await engine.generate({ seed: 1 });
  assert.ok(rating >= 1);
  assert.equal((await engine.rate(puzzle)).rating, rating);
});

test("the elements import without a DOM, and share no message id with the engine", async () => {
  const { catalogue } = await import("sudoku-sledgehammer/elements");
  const ids = Object.keys(await catalogue()).filter((id) => !id.startsWith("ui."));
  assert.deepEqual(ids, Object.keys(await engine.catalogue()));
});
