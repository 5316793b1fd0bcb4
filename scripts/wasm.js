// Builds the crate's wasm modules into www/engine/wasm/NAME/.

import { join } from "node:path";
import { installPackages, WASM_TARGET, wasmCompiler } from "./setup.js";
import { root, run, runPackage, unlessFresh } from "./shell.js";

/** Each module's name, and the crate's features in it. www/engine/modules.js loads them by name. */
const MODULES = { core: "wasm", large: "wasm,large" };
const INPUTS = ["Cargo.toml", "Cargo.lock", "src", "tools/bindgen", "scripts/wasm.js"];

/**
 * @param {string} features
 * @returns {string} the path of the compiled module
 */
function compile(features) {
  // The compiler may not be the native one, and two that share a folder rebuild each other's work.
  const folder = join(root, "target", "web");
  const env = {
    RUSTC: wasmCompiler(),
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128",
  };
  const what = ["--lib", "--no-default-features", "--features", features];
  const how = ["--profile", "wasm", "--target", WASM_TARGET, "--target-dir", folder];
  run("cargo", ["build", ...what, ...how], { env });
  return join(folder, WASM_TARGET, "wasm", "sudoku_sledgehammer.wasm");
}

/** @param {string} file */
function optimise(file) {
  const features = [
    "simd",
    "bulk-memory",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
  ].map((feature) => `--enable-${feature}`);
  runPackage("binaryen", "wasm-opt", ["-O2", ...features, file, "-o", file]);
}

/** Installs what is missing, and rebuilds the modules whose inputs have changed. */
export function buildWasm() {
  installPackages();
  for (const [name, features] of Object.entries(MODULES)) {
    const folder = join(root, "www", "engine", "wasm", name);
    unlessFresh(join(folder, ".stamp"), INPUTS, () => {
      console.log(`Building the ${name} wasm module`);
      const glue = ["run", "-p", "bindgen-glue", "--example", "glue"];
      run("cargo", [...glue, "--", compile(features), folder, name]);
      optimise(join(folder, `${name}_bg.wasm`));
    });
  }
}
