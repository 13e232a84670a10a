/** Reloading a table's page after the room has been upgraded. */

import { isOutdated, reloadIfIdle } from "../upgrades.js";

/** @import { LiveTable } from "./live-table.js" */

/** An upgrade restarts the server. The reload waits until the player is not in a round. @param {LiveTable} live */
export function reloadAfterUpgrade(live) {
  let outdated = false;
  function reloadIfSafe() {
    if (outdated && !live.table.seats.some(({ mine, playing }) => mine && playing)) reloadIfIdle();
  }
  live.on("status", async () => {
    outdated ||= live.status === "online" && (await isOutdated());
    if (!live.signal.aborted) reloadIfSafe();
  });
  live.on("table", reloadIfSafe);
}
