/** The cards that a player has not seen: those in the bag and in the other racks. */

import { cardLabel, RANKS } from "../../shared/cards.js";
import { h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";

const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** @param {Record<string, number>} unseen */
export function tracker(unseen) {
  /** @param {string} name */
  const count = (name) => h("td", { "data-left": unseen[name] ?? 0 }, unseen[name] ?? 0);
  const ranks = [...RANKS].map((rank) => h("th", { scope: "col" }, rank.replace("T", "10")));
  const suits = Object.entries(SUITS).map(([suit, word]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row", "aria-label": word, "data-suit": suit }, cardLabel(`A${suit}`).slice(1)),
      [...RANKS].map((rank) => count(rank + suit)),
    ),
  );
  const total = Object.values(unseen).reduce((sum, left) => sum + left, 0);
  return h(
    "table",
    { class: "xc-tracker" },
    h("caption", null, `${total} unseen, with ${unseen["?"] ? plural(unseen["?"], "joker") : "no jokers"}`),
    h("thead", null, h("tr", null, h("td"), ranks)),
    h("tbody", null, suits),
  );
}
