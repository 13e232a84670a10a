/** The arithmetic of sizing a bet. */

/** @import { Sizes } from "../wire.js" */

export const NOTCHES = 100;

/** The amount, or null if it is not one that may be bet. @param {Sizes} sizes @param {number} chips */
export function allowedAmount({ min, max }, chips) {
  return Number.isInteger(chips) && chips >= min && chips <= max ? chips : null;
}

/** @param {Sizes} sizes @param {number} chips */
export const nearestAmount = ({ min, max }, chips) => Math.min(Math.max(chips, min), max);

/** The slider is logarithmic, so that ordinary bets are not crowded into its first few pixels. @param {Sizes} sizes @param {number} chips */
export const notchOf = ({ min, max }, chips) => (NOTCHES * Math.log(chips / min)) / Math.log(max / min);

/** @param {Sizes} sizes @param {number} notch */
export const amountAt = ({ min, max }, notch) => Math.round(min * (max / min) ** (notch / NOTCHES));
