// Keeps the browser's address in step with what is on show, and remembers it for the tab.

import { Latest } from "../engine/signals.js";
import { engine } from "../site/engine.js";
import { Shelf } from "../storage/shelf.js";

/** @import { PageLink } from "../engine/types.js" */

/** Browsers refuse more than 100 changes in 30 s. So only this many are made at once, and later ones wait. */
const [BURST, PERIOD, PAUSE] = [30, 30_000, 500];

/** @type {Shelf<{address: string, time?: number}>} the tab's `last` address, and the last that it `watched` */
const places = new Shelf("place", ({ address }) => typeof address === "string", "sessionStorage");

export class Address {
  /** From `#` on. The browser's own may lag behind it, while a key is held down. */
  current = "";
  /** Where and when the reader last watched a solution. */
  watched = places.get("watched");

  #writing = new Latest();
  /** @type {number[]} when the browser's address was changed, lately */
  #changes = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** What this tab showed last, on this page or before it. */
  get last() {
    return places.get("last")?.address;
  }

  /**
   * Changes the address of the present entry in the history.
   * @param {PageLink} link
   */
  async follow(link) {
    const signal = this.#writing.start();
    const address = await engine.writeLink(link, { signal }).catch(() => undefined);
    if (!address || signal.aborted) return;
    this.#remember(address, link);
    this.#changes = this.#changes.filter((time) => Date.now() - time < PERIOD);
    if (this.#changes.length < BURST) this.#write();
    else this.#timer ??= setTimeout(() => this.#write(), PAUSE);
  }

  /**
   * Makes a new entry in the history.
   * @param {string} address
   * @param {PageLink} link
   */
  push(address, link) {
    if (this.#timer) this.#write();
    this.forget();
    this.#remember(address, link);
    if (address !== location.hash) history.pushState(null, "", address);
  }

  forgetWatched() {
    this.watched = undefined;
    places.delete("watched");
  }

  /** Drops what was waiting to be written, since the history has moved to another entry. */
  forget() {
    this.#writing.cancel();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.current = "";
  }

  /**
   * @param {string} address
   * @param {PageLink} link
   */
  #remember(address, { play }) {
    this.current = address;
    places.set("last", { address });
    if (play) return;
    this.watched = { address, time: Date.now() };
    places.set("watched", this.watched);
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.current === location.hash) return;
    this.#changes.push(Date.now());
    history.replaceState(null, "", this.current);
  }
}
