/**
 * A signal that aborts when any of these does. Throws if one already has, so that no work starts.
 * @param {...(AbortSignal | undefined)} signals
 */
export function anyOf(...signals) {
  const any = AbortSignal.any(signals.filter((signal) => signal !== undefined));
  any.throwIfAborted();
  return any;
}
