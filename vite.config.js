import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: false,
  worker: { format: "es" },
  optimizeDeps: { entries: ["index.html"] },
  server: { watch: { ignored: ["**/target/**", "**/.tools/**"] } },
  build: {
    // The first versions with both light-dark() and AbortSignal.any().
    target: ["chrome123", "firefox124", "safari17.5"],
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { page: "index.html", elements: "www/elements/index.js" },
      preserveEntrySignatures: "allow-extension",
      output: {
        // Other sites' script tags name elements.js, so it carries no hash.
        entryFileNames: ({ name }) => (name === "page" ? "assets/page-[hash].js" : "[name].js"),
      },
    },
  },
});
