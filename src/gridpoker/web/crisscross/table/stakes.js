/** The chips that the player has put down but not yet committed. */

/** @import { Limits, Offer, WagerName } from "../wire.js" */
/**
 * @typedef {object} Stakes
 * @property {number} ante one of the two antes, which move together
 * @property {number} bonus
 * @property {number} times the antes on the bet spot whose turn it is
 */

/** @type {Stakes} */
export const NO_STAKES = { ante: 0, bonus: 0, times: 0 };

/** Which of the stakes lies on a spot. @param {WagerName} spot @returns {keyof Stakes} */
export function stakeOn(spot) {
  if (spot === "bonus") return "bonus";
  return spot.endsWith("_ante") ? "ante" : "times";
}

/**
 * Add a chip to the antes or the bonus, or as much of it as the table and the player's chips allow.
 * @param {Stakes} stakes
 * @param {"ante" | "bonus"} stake
 * @param {number} chip
 * @param {Limits} limits
 * @param {Offer | null} offer the largest wagers that the player can afford; null for a spectator
 * @returns {Stakes | string} the new stakes, or why nothing could be added
 */
export function addChip(stakes, stake, chip, limits, offer) {
  const [limit, other] = /** @type {const} */ ({
    ante: [limits.max_ante, "bonus"],
    bonus: [limits.max_bonus, "ante"],
  })[stake];
  const covered = offer?.largest.filter((wagers) => wagers[other] >= stakes[other]);
  const most = covered ? Math.max(0, ...covered.map((wagers) => wagers[stake])) : limit;
  const raised = Math.min(stakes[stake] + chip, most);
  if (raised > stakes[stake] && (stake === "bonus" || raised >= limits.min_ante))
    return { ...stakes, [stake]: raised };
  return stakes[stake] >= limit
    ? "That is the table’s limit."
    : "You need the rest of your chips for the bets.";
}

/** @param {Stakes} stakes @param {WagerName[]} spots @returns {Stakes} */
export function cleared(stakes, spots) {
  return { ...stakes, ...Object.fromEntries(spots.map((spot) => [stakeOn(spot), 0])) };
}
