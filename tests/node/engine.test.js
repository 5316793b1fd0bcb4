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

test("null stands for no options, and for no signal", async () => {
  for (const options of [null, { signal: null }]) {
    assert.equal((await engine.solve(EXAMPLES.easy, options)).outcome, "solved");
    assert.equal((await engine.why(EXAMPLES.easy, "r1c1=6", options)).hints.length, 1);
    const stepper = await engine.stepper(EXAMPLES.easy, options);
    assert.deepEqual(await stepper.next(options), (await stepper.peek(1, options)).step);
  }
});

test("a Map, a Set, a BigInt and Infinity mean what they say", async () => {
  const hinted = (candidates) => engine.hint({ puzzle: "2..3......4..1..", candidates });
  const expected = await hinted({ r1c2: [1] });
  assert.deepEqual(expected.mistakes, ["r1c2=4"]);
  assert.deepEqual(await hinted(new Map([["r1c2", new Set([1])]])), expected);
  assert.deepEqual(await engine.generate({ seed: 7n }), await engine.generate({ seed: 7 }));
  assert.equal((await engine.steps(EXAMPLES.easy, { maxRating: Infinity })).outcome, "solved");
});

test("a wrong argument is refused by the name that the caller knows", async () => {
  const stepper = await engine.stepper(EXAMPLES.easy);
  const circular = {};
  circular.self = circular;
  for (const [call, message] of [
    [() => engine.solve(EXAMPLES.easy, { signal: new AbortController() }), /AbortSignal/],
    [() => stepper.next({ signal: 7 }), /AbortSignal/],
    [() => engine.stepper(EXAMPLES.easy, "x"), /options must be an object/],
    [() => engine.steps(EXAMPLES.easy, { maxRating: Number.NaN }), /"maxRating"/],
    [() => engine.generate({ seed: 2n ** 60n }), /seed/],
    [() => engine.solve(circular), /plain data/],
    [() => engine.solve({ grid: EXAMPLES.easy }), /a puzzle's text/],
    [() => engine.why(EXAMPLES.easy, 7), /"7" is not a digit in a cell/],
    [() => stepper.peek(1.5), /"1.5" is not a step number/],
    [() => stepper.frames(0), /"0" is not a step number/],
  ]) {
    await assert.rejects(call(), { name: "EngineError", kind: "usage", message }, `${call}`);
  }
});

test("other tasks run between any two slices of a millisecond, however many calls wait", async (t) => {
  let clock = performance.now();
  t.mock.method(performance, "now", () => (clock += 1.5));
  t.after(() => new Promise((done) => setTimeout(done, 10)));
  let answered = 0;
  const calls = Array.from({ length: 1000 }, () =>
    engine.solve(EXAMPLES.easy).then(() => answered++),
  );
  while (answered < calls.length) {
    const before = answered;
    await new Promise(setImmediate);
    assert.ok(answered - before <= 1, `${answered - before} calls ran in one turn`);
  }
});

test("the client's own errors are in the caller's words", async () => {
  const ids = Object.keys(await engine.catalogue());
  const messages = Object.fromEntries(ids.map((id) => [id, `<${id}>`]));
  const stepper = await engine.stepper(EXAMPLES.easy, { messages });
  await assert.rejects(stepper.goTo("last"), { message: "<engine.step-number>" });
  stepper.close();
  await assert.rejects(stepper.next(), { message: "<engine.stepper-closed>" });
  await assert.rejects(engine.solve(7, { messages }), { message: "<error.input>" });
  await assert.rejects(engine.solve(EXAMPLES.easy, { all: 1, messages }), {
    message: "<error.request>",
  });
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
