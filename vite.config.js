import { defineConfig } from "vite";
import { labPage } from "./scripts/lab.js";
import { BROWSERS, library, minifyTheRest } from "./scripts/library.js";
import { offline } from "./scripts/offline.js";

const PAGES = { page: "index.html", learn: "learn.html", embed: "embed.html", frame: "frame.html" };

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  plugins: [minifyTheRest(), library(), labPage(), offline()],
  optimizeDeps: { entries: [...Object.values(PAGES), "lab.html"] },
  server: { watch: { ignored: ["**/target/**", "**/.tools/**"] } },
  build: {
    target: BROWSERS,
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: { input: PAGES },
  },
});
