/**
 * A signal that aborts when any of these does. Safari has had `AbortSignal.any` only since 17.4.
 * @param {AbortSignal[]} signals
 */
export function anySignal(...signals) {
  const joined = new AbortController();
  for (const signal of signals) {
    const abort = () => joined.abort(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { signal: joined.signal });
  }
  return joined.signal;
}
