// Finds or installs what a machine with only Rust, Node and npm lacks.

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure, output, root, run, runPackage, tools, unlessFresh, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** @param {() => void} install */
const unlessInstalled = (install) =>
  unlessFresh(join(root, "node_modules", ".stamp"), ["package-lock.json"], install);

/** Records that npm has just installed the packages, unless it left out those for development. */
export function notePackagesInstalled() {
  if (existsSync(join(root, "node_modules", "vite"))) unlessInstalled(() => {});
}

export function installPackages() {
  unlessInstalled(() =>
    // Under `npm pack --dry-run` or `npm install --global`, those flags would be inherited.
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-dry-run", "--no-global"]),
  );
}

/** @param {string} rustc */
function targetsWasm(rustc) {
  const libraries = output(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/**
 * A rustc that can build for wasm. conda-forge is tried before rustup because it changes nothing
 * outside the repository, and because rustup hangs where it cannot reach its server.
 */
export function wasmCompiler() {
  if (!which("cargo")) throw new Failure("Rust is not installed. Get it from https://rustup.rs.");
  const prefix = join(tools, "rust");
  const local = join(prefix, "bin", "rustc");
  const ready = ["rustc", local].find(targetsWasm);
  if (ready) return ready;

  console.log(`Installing Rust's ${WASM_TARGET} target`);
  const advice = `Install Rust's ${WASM_TARGET} target, or put micromamba on PATH, and try again.`;
  if (which("micromamba")) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    rmSync(prefix, { recursive: true, force: true });
    run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages], {
      seconds: 600,
      advice,
    });
    return local;
  }
  run("rustup", ["target", "add", WASM_TARGET], { seconds: 180, advice });
  return "rustc";
}

/** The Chromium that `CHROMIUM` names, or one on PATH. */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM || names.map(which).find(Boolean);
}

/**
 * Makes sure that there is a Chromium.
 * @returns {Record<string, string>} the environment in which Playwright finds it
 */
export function installChromium() {
  if (findChromium()) return {};
  console.log("Installing Chromium");
  const advice = "Install Chromium, or set CHROMIUM to the path of one, and try again.";
  if (process.getuid?.() === 0 && which("apt-get")) {
    const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, seconds: 600, advice };
    run("apt-get", ["update", "-qq"], options);
    run("apt-get", ["install", "-qqy", "--no-install-recommends", "chromium"], options);
    return {};
  }
  const env = { PLAYWRIGHT_BROWSERS_PATH: join(tools, "browsers") };
  runPackage("@playwright/test", "playwright", ["install", "chromium"], {
    env,
    seconds: 600,
    advice,
  });
  return env;
}
