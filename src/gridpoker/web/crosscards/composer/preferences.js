/** How this browser's player likes their rack arranged. */

import { pref, setPref } from "../../shared/prefs.js";

const SORT = "crosscards.sort";
const ORDERS = "crosscards.racks";
const ORDERS_KEPT = 12;

/** "rank", "suit", or "hand" once the player has arranged the cards themselves. @returns {string} */
export const preferredSort = () => pref(SORT, "rank");

/** @param {string} sort */
export const preferSort = (sort) => setPref(SORT, sort);

/** @returns {Record<string, string>} */
const savedOrders = () => pref(ORDERS, {});

/** The order in which a rack was last held, so that a reload keeps it. @param {string} [owner] */
export const savedOrder = (owner = "") => savedOrders()[owner]?.split(" ") ?? [];

/** @param {string} owner @param {{ name: string }[]} cards */
export function saveOrder(owner, cards) {
  const order = cards.map(({ name }) => name).join(" ");
  const { [owner]: before, ...others } = savedOrders();
  const entries = [...Object.entries(others).slice(-ORDERS_KEPT), [owner, order]];
  if (before !== order) setPref(ORDERS, Object.fromEntries(entries));
}
