import assert from "node:assert/strict";
import { test } from "node:test";
import { circles, javascriptImports, rustImports, sourcesIn } from "./imports.js";

/** A file may import from its own folder, and from those of earlier rows. */
const LAYERS = [
  ["words", "style", "storage"],
  ["engine", "board"],
  ["elements/walk"],
  ["elements/watch", "elements/advice"],
  ["elements/play"],
  ["elements/base.js"],
  ["elements/hint"],
  ["elements"],
  ["site"],
  ["app", "learn", "embed", "booklet", "lab"],
];

const FRONT_END = javascriptImports(
  sourcesIn("www", (file) => file.endsWith(".js") && !file.includes("/wasm/")),
);
const homeOf = (file) => LAYERS.flat().find((home) => `${file}/`.startsWith(`${home}/`));
const layerOf = (file) => LAYERS.findIndex((homes) => homes.includes(homeOf(file)));

test("the front end's folders depend one way", () => {
  assert.ok(FRONT_END.length > 200);
  const upward = FRONT_END.filter(
    ([from, to]) => homeOf(from) !== homeOf(to) && layerOf(from) <= layerOf(to),
  );
  assert.deepEqual(upward, []);
});

test("no files of the front end import each other in a circle", () => {
  assert.deepEqual(circles(FRONT_END), []);
});

/** The table calls every finder, and each finder reads a Scene, whose indexes some finders make. */
const MUTUAL = /^techniques\/:/;

/** In most folders, the files may share what their mod.rs defines, although it calls them. */
const isCounted = ([from]) =>
  !from.endsWith("mod.rs") || /^(model|rating|sledgehammer|techniques)\//.test(from);

test("no files of the crate use each other in a circle", () => {
  const isSource = (file) => file.endsWith(".rs") && !file.endsWith("tests.rs");
  const library = rustImports(
    sourcesIn("src", (file) => isSource(file) && !file.startsWith("bin/")),
  );
  const command = rustImports(sourcesIn("src/bin/sledge", isSource));
  assert.ok(library.length > 500 && command.length > 30);
  const found = [library, command].flatMap((imports) => circles(imports.filter(isCounted)));
  assert.deepEqual(
    found.filter((circle) => !MUTUAL.test(circle)),
    [],
  );
});

test("a circle is found through a re-export, a nested list or a path in the code", () => {
  const crate = (second) =>
    new Map([
      ["lib.rs", "mod shop;"],
      ["shop/mod.rs", "mod a;\nmod b;\npub use a::First;\npub use b::Second;"],
      ["shop/a.rs", "use super::Second;\npub struct First;"],
      ["shop/b.rs", `${second}\npub struct Second;`],
    ]);
  for (const use of [
    "use super::First;",
    "use crate::{shop::{a::First}};",
    "type T = super::a::First;",
  ]) {
    assert.deepEqual(circles(rustImports(crate(use))), ["shop/: a.rs -> b.rs -> a.rs"], use);
  }
  assert.deepEqual(circles(rustImports(crate("use std::fmt; // not super::First"))), []);
});
