/**
 * A signal that aborts when any of these does. Throws if one already has, so that no work starts.
 * @param {...(AbortSignal | undefined)} signals
 */
export function anyOf(...signals) {
  const given = signals.filter((signal) => signal !== undefined);
  // Making a signal takes longer than an easy puzzle does.
  const any = given.length === 1 ? given[0] : AbortSignal.any(given);
  any.throwIfAborted();
  return any;
}

/** Jobs of which only the latest is wanted: starting one cancels the one before it. */
export class Latest {
  #job = new AbortController();

  /** The signal of a new job. */
  start() {
    this.cancel();
    this.#job = new AbortController();
    return this.#job.signal;
  }

  cancel() {
    this.#job.abort();
  }
}
