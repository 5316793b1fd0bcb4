import { linkTo } from "../site/link.js";
import { announce, retract } from "../site/notices.js";
import { say } from "../site/words.js";

/** @import { PageLink } from "../engine/types.js" */

/**
 * Today's game, for an address such as `#daily=hard`. If there is no such puzzle, a notice says why.
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<PageLink | undefined>}
 */
export async function dailyLink(address, signal) {
  const keys = new URLSearchParams(address.slice(1));
  const [daily, layout] = [keys.get("daily"), keys.get("layout") ?? undefined];
  if (daily === null) return undefined;
  announce(say("daily.making"), { lasts: true });
  try {
    const { dailyPuzzle } = await import("../elements/daily.js");
    const puzzle = await dailyPuzzle({ daily, layout, keep: true }, signal);
    return { ...(await linkTo(puzzle, signal)), play: true };
  } catch (error) {
    signal.throwIfAborted();
    announce(/** @type {Error} */ (error).message);
    return undefined;
  } finally {
    retract(say("daily.making"));
  }
}
