/** What each key means to the composer. */

import { RANKS, SUITS } from "../../shared/card-names.js";
import { ARROW_STEPS } from "../squares.js";

/** @import { Draft } from "./draft.js" */
/**
 * @typedef {{ type: "step", down: number, across: number } | { type: "rank", rank: string }
 *   | { type: "suit", suit: string } | { type: "rest of ten" | Simple }} Command
 * @typedef {"space" | "turn" | "take back" | "return to rack" | "exchange"} Simple
 */

/** @type {Record<string, Simple>} */
const SIMPLE = {
  " ": "space",
  "/": "turn",
  backspace: "take back",
  delete: "take back",
  escape: "return to rack",
  // This key reaches the composer only when the player has chosen that it does not finish a move.
  enter: "return to rack",
  x: "exchange",
  "-": "exchange",
};

/**
 * @param {string} key
 * @param {string | undefined} rankKey the key before this one, if that was a rank
 * @param {Draft} draft
 * @returns {Command | null} null for a key that is left to the rest of the page
 */
export function commandFor(key, rankKey, draft) {
  const lower = key.toLowerCase();
  const rank = key.toUpperCase().replace(/^[01]$/, "T");
  if (key in ARROW_STEPS) return { type: "step", down: ARROW_STEPS[key][0], across: ARROW_STEPS[key][1] };
  // A ten may be typed as T, 1, 0 or 10.
  if (key === "0" && rankKey === "1") return { type: "rest of ten" };
  if (rank.length === 1 && RANKS.includes(rank)) return { type: "rank", rank };
  // A question mark opens the help, unless the player is typing cards along the arrow.
  if (draft.spare("?") && (key === "*" || (key === "?" && draft.arrow))) return { type: "rank", rank: "?" };
  if (rankKey && key.length === 1 && SUITS.includes(lower)) return { type: "suit", suit: lower };
  return lower in SIMPLE ? { type: SIMPLE[lower] } : null;
}
