/** The player's bankroll, in the header of a page that is not a table. */

import { chip } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { onNews } from "./other-tables.js";

/** @import { Me } from "../shared/types.js" */

/** @param {Me} me @param {AbortSignal} signal */
export function balance(me, signal) {
  const amount = h("span", { class: "amount" });
  onNews(() => amount.replaceChildren(money(me.balance)), signal);
  return h("span", { class: "balance num", title: "Your bankroll" }, chip(100), amount);
}
