// The browser's storage, which may be blocked, full or damaged. Each of those is said once, and the
// page carries on.

/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {"blocked" | "full" | "damaged"} Trouble */

/** @type {Set<Trouble>} */
const said = new Set();
/** @type {((trouble: Trouble) => void) | undefined} */
let tell;

/** @param {(trouble: Trouble) => void} listener */
export function onTrouble(listener) {
  tell = listener;
}

/** @param {Trouble} trouble */
export function complain(trouble) {
  if (!said.has(trouble)) tell?.(trouble);
  said.add(trouble);
}

/**
 * @template T
 * @param {Area} area
 * @param {(storage: Storage) => T} action
 * @returns {T | undefined}
 */
function attempt(area, action) {
  try {
    return action(globalThis[area]);
  } catch (error) {
    complain(/** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked");
    return undefined;
  }
}

/**
 * Records of one kind, each under a key of its own, so that no tab ever rewrites what another wrote
 * beside it.
 * @template {object} T
 */
export class Shelf {
  #area;
  #prefix;
  #isSound;

  /**
   * @param {string} kind
   * @param {(record: any, id: string) => boolean} isSound
   * @param {Area} area
   * @param {number} version of the records' format. A copy of the site sees only the versions that it knows
   */
  constructor(kind, isSound, area = "localStorage", version = 1) {
    this.#area = area;
    this.#prefix = `sledgehammer.${kind}.v${version}.`;
    this.#isSound = isSound;
  }

  /**
   * @param {string} id
   * @returns {T | undefined} nothing if it is damaged, and then it is set aside
   */
  get(id) {
    const text = attempt(this.#area, (storage) => storage.getItem(this.#prefix + id));
    if (typeof text !== "string") return undefined;
    try {
      const record = JSON.parse(text);
      if (this.#isSound(record, id)) return record;
    } catch {}
    this.setAside(id);
    return undefined;
  }

  /**
   * Moves a damaged record to where it can still be looked at, and is not met again.
   * @param {string} id
   */
  setAside(id) {
    attempt(this.#area, (storage) => {
      storage.setItem(`sledgehammer.damaged.${id}`, storage.getItem(this.#prefix + id) ?? "");
      storage.removeItem(this.#prefix + id);
    });
    complain("damaged");
  }

  /** @returns {[string, T][]} */
  entries() {
    const keys = attempt(this.#area, (storage) => Object.keys(storage)) ?? [];
    const ids = keys
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    return ids.flatMap((id) => {
      const record = this.get(id);
      return record ? [/** @type {[string, T]} */ ([id, record])] : [];
    });
  }

  /**
   * @param {string} id
   * @param {T} record
   * @returns {boolean} whether it was stored
   */
  set(id, record) {
    const store = (/** @type {Storage} */ storage) => {
      storage.setItem(this.#prefix + id, JSON.stringify(record));
      return true;
    };
    return attempt(this.#area, store) ?? false;
  }

  /** @param {string} id */
  delete(id) {
    attempt(this.#area, (storage) => storage.removeItem(this.#prefix + id));
  }
}
