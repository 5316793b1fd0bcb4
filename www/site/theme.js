const KEY = "sledgehammer.theme.v1";
const { style } = document.documentElement;

/** Storage may be blocked or full, and then the choice lasts only as long as the page. */
function withStorage(/** @type {(storage: Storage) => void} */ action) {
  try {
    action(localStorage);
  } catch {}
}

export function restoreTheme() {
  withStorage((storage) => {
    style.colorScheme = storage.getItem(KEY) ?? "";
  });
}

/** Choosing what the system prefers goes back to following the system. */
export function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const chosen = (style.colorScheme || system) === "dark" ? "light" : "dark";
  style.colorScheme = chosen === system ? "" : chosen;
  withStorage((storage) => storage.setItem(KEY, style.colorScheme));
}
