import { test } from "node:test";
import { fuzz, TARGETS } from "./fuzzer.js";

const SMALL = "2..3......4..1..";
const STEP = `#p=${SMALL}&s=3&e=2413......4..1..&c=542a463c62`;
const game = (changes) =>
  JSON.stringify({
    id: "1",
    link: `#p=${SMALL}`,
    time: 1,
    progress: { puzzle: SMALL, entered: SMALL },
    ...changes,
  });

/** Inputs that once failed. */
const FINDS = {
  link: [
    STEP.replace("e=2413", "e=24%003"),
    "#p=2𐀀3......4..1..&s=1&c=1111111111",
    `${STEP}&t=`,
    `${STEP}&t=nothing`,
    STEP.replace("c=5", "c=v"),
    `#p=${SMALL}&s=${"9".repeat(30)}`,
    `${STEP}&f=${"9".repeat(30)}`,
  ],
  game: [game({ id: "=" }), game({ link: "=p=1" }), game({ time: 1e30 })],
  lesson: ['{"found":1e21}'],
};

for (const [name, { check }] of Object.entries(TARGETS)) {
  test(`a damaged ${name} does no harm`, async () => {
    for (const input of FINDS[name] ?? []) await check(input);
    await fuzz(name, { seed: 1, numRuns: 300 });
  });
}
