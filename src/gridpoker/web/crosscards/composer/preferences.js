/** How this browser's player likes their rack arranged, and what their Return key does. */

import { toggle } from "../../shared/forms.js";
import { pref, setPref } from "../../shared/prefs.js";

const SORT = "crosscards.sort";
const ORDERS = "crosscards.racks";
const ORDERS_KEPT = 12;
const RETURN_KEY = "crosscards.returnKey";

/** Whether a key finishes the move. Browsers call both keys Enter, and tell them apart by code. @param {KeyboardEvent} event */
export const finishes = ({ key, code }) =>
  key === "Enter" && (code === "NumpadEnter" || !pref(RETURN_KEY, false));

/** The game's part of the Preferences dialog, which a device with no keyboard does without. */
export function preferences() {
  if (matchMedia("(hover: none)").matches && !pref(RETURN_KEY, false)) return null;
  return toggle(
    "Return key sends cards back to the rack",
    pref(RETURN_KEY, false),
    (on) => setPref(RETURN_KEY, on),
    "For a keyboard with both keys: Enter, on the number pad, then finishes the move.",
  );
}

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
