import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

/** A file may import from its own folder, and from those of earlier rows. */
const LAYERS = [
  ["words", "style"],
  ["engine", "board"],
  ["elements/walk"],
  ["elements/watch", "elements/advice"],
  ["elements/play"],
  ["elements/base.js"],
  ["elements/hint"],
  ["elements"],
  ["site"],
  ["app", "learn", "embed", "lab"],
];

const WWW = new URL("../../www/", import.meta.url);
const homeOf = (file) => LAYERS.flat().find((home) => `${file}/`.startsWith(`${home}/`));
const layerOf = (file) => LAYERS.findIndex((homes) => homes.includes(homeOf(file)));

test("the front end's folders depend one way", () => {
  const imports = readdirSync(WWW, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".js") && !file.includes("/wasm/"))
    .flatMap((file) => {
      const code = readFileSync(new URL(file, WWW), "utf8").replace(/\/\*\*.*?\*\//gs, "");
      const addresses = [...code.matchAll(/(?:from |import |import\()"(\.[^"]+)"/g)];
      return addresses.map(([, address]) => [file, posix.join(file, "..", address)]);
    });
  assert.ok(imports.length > 200);
  const upward = imports.filter(
    ([from, to]) => homeOf(from) !== homeOf(to) && layerOf(from) <= layerOf(to),
  );
  assert.deepEqual(upward, []);
});
