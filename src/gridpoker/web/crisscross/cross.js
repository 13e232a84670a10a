/** The five community cards. */

import { card } from "../shared/cards.js";
import { h } from "../shared/dom.js";

/** @import { Cross } from "./wire.js" */

/** The cards in the order that they turn: left, right, top, bottom, middle. @param {Partial<Cross>} cross */
export function inOrder({ across = [], down = [], middle }) {
  return [across[0], across[1], down[0], down[1], middle].map((name) => name ?? null);
}

/** @param {Partial<Cross>} cross @param {number[]} [lit] the places, as in `inOrder`, to light up */
export function crossOfCards(cross, lit = []) {
  const cards = inOrder(cross).map((name, i) => card(name, { win: lit.includes(i) }));
  return h("div", { class: "cc-cross" }, cards);
}
