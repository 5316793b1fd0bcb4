// `npm run build`: the static site, in dist/. `npm run build -- wasm` stops after the wasm.

import { main, runPackage } from "./shell.js";
import { buildWasm } from "./wasm.js";

main(() => {
  buildWasm();
  if (process.argv[2] !== "wasm") runPackage("vite", "vite", ["build"]);
});
