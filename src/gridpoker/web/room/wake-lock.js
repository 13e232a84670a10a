/** Keeping the screen on while a round is being played. */

/** @import { LiveTable } from "./live-table.js" */

// A table at which nothing has changed for this long lets the screen sleep.
const IDLE_MS = 10 * 60_000;

/** Browsers allow this only over HTTPS or on localhost, and may refuse on a low battery. @param {LiveTable} live */
export function keepAwake(live) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  let idleTimer = 0;
  function release() {
    clearTimeout(idleTimer);
    lock?.then((held) => held?.release());
    lock = null;
  }
  function update() {
    const { round, starts_at, paused } = live.table;
    // The browser lets go by itself when the page is hidden.
    if (document.hidden || paused || !(round?.live || starts_at)) return release();
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    clearTimeout(idleTimer);
    idleTimer = setTimeout(release, IDLE_MS);
  }
  update();
  live.on("table", update);
  document.addEventListener("visibilitychange", update, { signal: live.signal });
  live.signal.addEventListener("abort", release);
}
