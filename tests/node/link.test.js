import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, writeLink } from "../../www/site/link.js";

const puzzle = "2..3......4..1..";
const position = {
  filled: "2413......4..1..",
  candidates: [0, 0, 0, 0, 5, 4, 2, 10, 4, 6, 0, 3, 12, 0, 6, 2],
};
const bookmark = { step: 3, path: [1, 0], position, technique: "x-wing" };
const VERSION_1 = `#p=${puzzle}&v=1&layout=x&s=3&f=2.1&t=x-wing&e=${position.filled}&c=542a463c62`;

test("a version 1 link opens, and is what we write", () => {
  assert.deepEqual(readLink(VERSION_1).bookmark, bookmark);
  assert.equal(writeLink({ puzzle, layout: "x", bookmark }), VERSION_1);
  assert.equal(writeLink({ puzzle }), `#p=${puzzle}`);
});

test("a position that does not fit its puzzle is damage", () => {
  for (const keys of ["e=14.3......4..1..", "e=29.3......4..1..", "c=v00000000000", "s=1&f=0"]) {
    assert.equal(readLink(`#p=${puzzle}&${keys}`).flaw, "damaged", keys);
  }
});

test("a link that is cut short, or newer, keeps its puzzle and says so", () => {
  const [cut, newer] = [VERSION_1.slice(0, -3), VERSION_1.replace("v=1", "v=2")].map(readLink);
  assert.deepEqual([cut.puzzle, cut.flaw, cut.bookmark], [puzzle, "damaged", undefined]);
  assert.deepEqual([newer.puzzle, newer.flaw, newer.bookmark], [puzzle, "newer", undefined]);
});
