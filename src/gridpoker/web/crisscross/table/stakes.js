/** The chips that the player has put down but not yet committed. */

import { money } from "../../shared/format.js";

/** @import { Limits, Offer, WagerName } from "../wire.js" */
/**
 * @typedef {object} Stakes
 * @property {number} ante one of the two antes, which move together
 * @property {number} bonus
 * @property {number} times the antes on the bet spot whose turn it is
 */

/** @type {Stakes} */
export const NO_STAKES = { ante: 0, bonus: 0, times: 0 };

// Wagers that have to be lowered are rounded down to this, the smallest chip.
const ROUND_SUM = 5;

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
 * @param {number} [held] the chips that are held for rounds at other tables
 * @returns {Stakes | string} the new stakes, or why nothing could be added
 */
export function addChip(stakes, stake, chip, limits, offer, held = 0) {
  const [limit, other] = /** @type {const} */ ({
    ante: [limits.max_ante, "bonus"],
    bonus: [limits.max_bonus, "ante"],
  })[stake];
  const covered = offer?.largest.filter((wagers) => wagers[other] >= stakes[other]);
  const most = covered ? Math.max(0, ...covered.map((wagers) => wagers[stake])) : limit;
  const raised = Math.min(stakes[stake] + chip, most);
  if (raised > stakes[stake] && (stake === "bonus" || raised >= limits.min_ante))
    return { ...stakes, [stake]: raised };
  if (stakes[stake] >= limit) return "That is the table’s limit.";
  return held > 0 ? `${heldText(held)}.` : "You need the rest of your chips for the bets.";
}

/** @param {number} held */
export const heldText = (held) => `${money(held)} is held for another table`;

/**
 * The stakes, lowered if need be to what the player can afford. The antes give way before the bonus.
 * They stay as they are for a player who can afford nothing, ready for when more chips come.
 * @param {Stakes} stakes
 * @param {Offer | null} offer
 * @returns {Stakes}
 */
export function affordable(stakes, offer) {
  if (!offer?.largest.length) return stakes;
  /** @param {number} wanted @param {number[]} allowed */
  const within = (wanted, allowed) => {
    const most = Math.max(...allowed);
    return wanted <= most ? wanted : most - (most % ROUND_SUM);
  };
  const bonus = within(
    stakes.bonus,
    offer.largest.map((wagers) => wagers.bonus),
  );
  const antes = offer.largest.filter((wagers) => wagers.bonus >= bonus).map((wagers) => wagers.ante);
  return { ...stakes, ante: within(stakes.ante, antes), bonus };
}

/** @param {Stakes} stakes @param {WagerName[]} spots @returns {Stakes} */
export function cleared(stakes, spots) {
  return { ...stakes, ...Object.fromEntries(spots.map((spot) => [stakeOn(spot), 0])) };
}
