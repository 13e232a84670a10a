/** The room's settings, as a player chooses and reads them. */

import { plural } from "../../shared/format.js";

/** @import { Settings } from "../../shared/types.js" */
/** @typedef {"off" | "alone" | "everyone"} Hints */

/** @param {Partial<Settings>} settings @returns {Hints} */
export function hintsOf({ hints, solo_hints: solo }) {
  if (hints) return "everyone";
  return solo ? "alone" : "off";
}

/** @param {string} choice one of `Hints` */
export function hintSettings(choice) {
  return { hints: choice === "everyone", solo_hints: choice === "alone" };
}

/** "30 seconds a turn". @param {number} seconds */
export function clockLength(seconds) {
  return `${seconds % 60 ? plural(seconds, "second") : plural(seconds / 60, "minute")} a turn`;
}
