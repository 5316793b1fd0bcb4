import { createHost } from "./host.js";

/** @import { ModuleName } from "./modules.js" */

// A worker is named after the wasm module that it runs.
const obey = createHost(/** @type {ModuleName} */ (self.name), (reply) => self.postMessage(reply));
self.onmessage = ({ data }) => obey(data);
self.postMessage("started");
