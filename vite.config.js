import { defineConfig } from "vite";
import { BUILD, buildApart, minifyTheRest } from "./scripts/bundling.js";
import { library } from "./scripts/library.js";
import { offline } from "./scripts/offline.js";

const PAGES = {
  page: "index.html",
  learn: "learn.html",
  embed: "embed.html",
  frame: "frame.html",
  booklet: "booklet.html",
};

/**
 * As one more of those pages, the Lab would cut the main page's script into more chunks, and so add
 * to that download.
 * @type {import("vite").Plugin}
 */
const labPage = {
  name: "lab-page",
  async writeBundle({ dir = "dist" }) {
    await buildApart(dir, { input: { lab: "lab.html" } });
  },
};

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  plugins: [minifyTheRest(), library(), labPage, offline()],
  optimizeDeps: { entries: [...Object.values(PAGES), "lab.html"] },
  server: { watch: { ignored: ["**/target/**", "**/.tools/**"] } },
  build: { ...BUILD, rolldownOptions: { input: PAGES } },
});
