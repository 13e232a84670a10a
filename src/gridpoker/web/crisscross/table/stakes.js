/** The chips that the player has put down but not yet committed. */

/** @import { Options, Spot } from "../types.js" */

export class Stakes {
  /** One of the two antes, which move together. */
  ante = 0;
  bonus = 0;
  /** Antes on the bet spot whose turn it is. */
  times = 0;

  /**
   * Add a chip to the antes or the bonus, stopping at the table's limit and at what the player can cover.
   * @param {Spot} spot
   * @param {number} chip
   * @param {Options["limits"]} limits
   * @param {number} chips all that the player has
   * @returns {string} why nothing could be added, or ""
   */
  add(spot, chip, limits, chips) {
    const key = spot === "bonus" ? "bonus" : "ante";
    const cover = limits.antes_to_cover;
    const [limit, affordable] =
      key === "bonus"
        ? [limits.max_bonus, chips - cover * Math.max(this.ante, limits.min_ante)]
        : [limits.max_ante, Math.floor((chips - this.bonus) / cover)];
    const raised = Math.min(this[key] + chip, limit, affordable);
    if (raised <= this[key] || (key === "ante" && raised < limits.min_ante)) {
      return this[key] >= limit
        ? "That is the table’s limit."
        : "You need the rest of your chips for the bets.";
    }
    this[key] = raised;
    return "";
  }

  /** @param {Spot} spot */
  clear(spot) {
    if (spot === "bonus") this.bonus = 0;
    else if (spot.endsWith("_ante")) this.ante = 0;
    else this.times = 0;
  }

  /** What lies on each spot before the deal. @returns {Record<Spot, number>} */
  get spots() {
    return { across_ante: this.ante, down_ante: this.ante, bonus: this.bonus, across: 0, down: 0, middle: 0 };
  }
}
