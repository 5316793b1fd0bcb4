// Two origins: a site under the policy that the guide documents, and a host for the library's files.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "../../scripts/shell.js";
import { test as base, expect } from "./site.js";

const GUIDE = readFileSync(join(root, "docs", "embedding.md"), "utf8");
const POLICY = GUIDE.match(/^Content-Security-Policy: ([^`]+)/m)[1]
  .replace(/\s+/g, " ")
  .trim();
/** Wasm is left out, and so is served with the wrong type. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves what `find` gives for a path, on a loopback origin of its own. */
export async function host(find, headers) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = await find(path, request).catch(() => undefined);
    const type = `${TYPES[extname(path)] ?? "text/plain"}; charset=utf-8`;
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type, ...headers });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export const filesIn = (folder) => (path) => readFile(join(folder, path));
export const hostLibrary = (folder) =>
  host(filesIn(folder), { "access-control-allow-origin": "*" });
export const hostSite = (find, library) =>
  host(find, { "content-security-policy": POLICY.replaceAll("https://cdn.example", library) });

export const test = base.extend({
  library: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { origin, close } = await hostLibrary(join(root, "dist"));
      await use(origin);
      close();
    },
    { scope: "worker" },
  ],

  /** Serves examples/, with their script on the other origin, and whatever a test puts in `files`. */
  customer: async ({ library }, use) => {
    const files = {};
    const { origin, close } = await hostSite(async (path, request) => {
      if (typeof files[path] === "function") return files[path](request);
      const text = files[path] ?? (await readFile(join(root, "examples", path), "utf8"));
      return text.replace("../../elements.js", `${library}/elements.js`);
    }, library);
    await use({ origin, files });
    close();
  },

  /** Opens a page of the site that has the script tag and this body. */
  embed: ({ page, customer }, use) =>
    use((body) => {
      customer.files["/page.html"] =
        `<!doctype html><script type="module" src="../../elements.js"></script>${body}`;
      return page.goto(`${customer.origin}/page.html`);
    }),
});

export { expect };
