import assert from "node:assert/strict";
import { after, test } from "node:test";
import { createEngine } from "../../www/engine/index.js";
import { findExercise, judge } from "../../www/learn/exercises.js";
import { ONE_IDEA, ORDER } from "../../www/learn/lessons/index.js";

const engine = await createEngine();
const ids = (await engine.techniques()).map(({ id }) => id);
after(() => engine.close());

const claimsOf = ({ place, discard }) => [
  ...place.map((at) => ({ at, as: "place" })),
  ...discard.map((at) => ({ at, as: "discard" })),
];

test("the course has a lesson for each technique, and no other", () => {
  assert.deepEqual(ORDER.toSorted(), [...ids, ONE_IDEA].toSorted());
});

test("every lesson has an example of its own technique", async () => {
  const missing = [];
  for (const id of ids) {
    const exercise = await findExercise(engine, id, { seed: 1 }).catch(() => undefined);
    if (exercise?.step.technique !== id) missing.push(id);
  }
  assert.deepEqual(missing, []);
});

test("practice accepts every instance, and no truth that has another reason", async () => {
  for (const id of ["hidden-single", "naked-pair", "xy-chain"]) {
    const exercise = await findExercise(engine, id, { seed: 2 });
    const { hints } = await engine.hint(exercise.input, { techniques: [id], all: true });
    assert.ok(hints.length > 0);
    for (const step of hints) assert.ok((await judge(engine, exercise, claimsOf(step))).step, id);
  }
  const exercise = await findExercise(engine, "naked-pair", { seed: 2 });
  const index = exercise.position.filled.indexOf(".");
  const claim = {
    at: `${exercise.geometry.cells[index]}=${exercise.solution[index]}`,
    as: "place",
  };
  assert.deepEqual(await judge(engine, exercise, [claim]), { claim, untrue: false });
});
