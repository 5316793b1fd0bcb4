import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/setup.js";

export default defineConfig({
  testDir: "tests/browser",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium() },
  },
});
