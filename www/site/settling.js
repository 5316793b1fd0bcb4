/// <reference types="vite/client" />
// What a page may need later is fetched only once its first screen has done its job.

/** How many milliseconds a page that nobody uses waits. */
const PATIENCE = 5000;

/** @type {() => void} */
export let settle;
export const settled = new Promise((resolve) => {
  settle = () => resolve(undefined);
});

/**
 * Starts the wait after which a page counts as settled.
 * @param {() => unknown} isBusy whether the reader is waiting for something, which then comes first
 */
export function settleSoon(isBusy = () => false) {
  setTimeout(() => (isBusy() ? settleSoon(isBusy) : settle()), PATIENCE);
}

// Only the built site has a service worker. Where there can be none, the page works online as ever.
if (import.meta.env.PROD) {
  settled.then(() => navigator.serviceWorker?.register("./sw.js")).catch(() => {});
}
