// Finds or installs what a machine with only Rust, Node and npm lacks.

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure, output, root, run, runPackage, tools, which } from "./shell.js";
import { Stamp } from "./stamp.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const packagesStamp = () => new Stamp(join(root, "node_modules"), ["package-lock.json"]);

/** Records that npm has just installed the packages, unless it left out those for development. */
export async function notePackagesInstalled() {
  if (existsSync(join(root, "node_modules", "vite"))) await packagesStamp().unlessFresh(() => {});
}

export function installPackages() {
  // Under `npm pack --dry-run` or `npm install --global`, those flags would be inherited.
  const flags = ["--include=dev", "--ignore-scripts", "--no-dry-run", "--no-global"];
  return packagesStamp().unlessFresh(() => run("npm", ["ci", ...flags, "--no-audit", "--no-fund"]));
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
export async function wasmCompiler() {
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
    await run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages], {
      seconds: 600,
      advice,
    });
    return local;
  }
  await run("rustup", ["target", "add", WASM_TARGET], { seconds: 180, advice });
  return "rustc";
}

/** The Chromium that `CHROMIUM` names, or one on PATH. The headless shell opens a page far sooner. */
export function findChromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM || names.map(which).find(Boolean);
}

/** The Firefox that `FIREFOX` names, or one on PATH or in macOS's applications. */
export function findFirefox() {
  const applications = ["/Applications/Firefox.app/Contents/MacOS/firefox"].filter(existsSync);
  return (
    process.env.FIREFOX || [which("firefox"), which("firefox-esr"), ...applications].find(Boolean)
  );
}

/**
 * Installs one of Debian's packages, if this is Debian or the like and we are root.
 * @param {string} name
 * @param {string} advice
 * @returns {Promise<boolean>} whether it did
 */
async function installFromDebian(name, advice) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  console.log(`Installing ${name}`);
  const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, seconds: 600, advice };
  await run("apt-get", ["update", "-qq"], options);
  await run("apt-get", ["install", "-qqy", "--no-install-recommends", name], options);
  return true;
}

/**
 * Makes sure that there is a Chromium.
 * @returns {Promise<Record<string, string>>} the environment in which Playwright finds it
 */
export async function installChromium() {
  const advice = "Install Chromium, or set CHROMIUM to the path of one, and try again.";
  if (findChromium() || (await installFromDebian("chromium-headless-shell", advice))) return {};
  const env = { PLAYWRIGHT_BROWSERS_PATH: join(tools, "browsers") };
  await runPackage("@playwright/test", "playwright", ["install", "chromium"], {
    env,
    seconds: 600,
    advice,
  });
  return env;
}

/** Installs Firefox where it can. Without one, the tests in Firefox show as skipped. */
export async function installFirefox() {
  const advice = "Install Firefox, or set FIREFOX to the path of one, and try again.";
  if (!findFirefox()) await installFromDebian("firefox-esr", advice);
}
