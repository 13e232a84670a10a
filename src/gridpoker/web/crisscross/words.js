/** The game in a player's words. */

import { money, signedMoney } from "../shared/format.js";

/** @import { ActionName, Options, Settled, Settlement, WagerName } from "./wire.js" */

export const BET_NAMES = { across: "Across bet", down: "Down bet", middle: "Middle bet" };
/** @type {Record<WagerName, string>} */
export const SPOT_NAMES = {
  across_ante: "Across ante",
  down_ante: "Down ante",
  bonus: "5 Card Bonus",
  ...BET_NAMES,
};
export const SPOTS = /** @type {WagerName[]} */ (Object.keys(SPOT_NAMES));
/** The sizes that have a button, in antes. The server says which of them a player may bet. */
export const BET_SIZES = [1, 2, 3];
/** An action's place in this list is the number of antes that it bets. @type {ActionName[]} */
export const ACTIONS = ["fold", "1x", "2x", "3x"];

/** "Fold" or "3x". @param {string} action */
export const actionName = (action) => (action === "fold" ? "Fold" : action);

/** "Antes $5 to $500". @param {Options} options */
export function describe({ limits }) {
  return `Antes ${money(limits.min_ante)} to ${money(limits.max_ante)}`;
}

/** @param {Options} options */
export function limitsText(options) {
  const { max_payout: most, limits } = options;
  const payout = most === "none" ? "No maximum payout" : `Maximum payout ${money(most)}`;
  return `${describe(options)}, bonus up to ${money(limits.max_bonus)}.\n${payout}.`;
}

/** "You win $75". @param {Settlement} settlement @param {string} [name] if it is somebody else's */
export function headline({ net }, name) {
  const [who, s] = name ? [name, "s"] : ["You", ""];
  if (net === 0) return `${who} break${s} even`;
  return `${who} ${net > 0 ? "win" : "lose"}${s} ${money(Math.abs(net))}`;
}

/** @param {Settled} wager */
export function outcomeText({ result, net }) {
  return result === "push" ? "Push" : signedMoney(net);
}
