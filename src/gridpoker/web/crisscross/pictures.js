/** Small scenes for the front page, the rules and the walk-through. */

import { card, cardRow } from "../shared/cards.js";
import { chipStack } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { crossOfCards } from "./cross.js";

export const HOLE = ["As", "Ks"];
export const CROSS = { across: ["Qs", "Ts"], down: ["Kh", "4d"], middle: "Js" };
// These are the places of the Across and Down hands' cards in the cross.
const ROW = [0, 1, 4];
const COLUMN = [2, 3, 4];
const WINNINGS = 375;

/** The hole cards beside the cross. @param {Partial<typeof CROSS>} cross @param {number[]} [lit] @param {number} [chips] */
export function scene(cross, lit = [], chips = 0) {
  const hole = h(
    "div",
    { class: "cc-fan" },
    HOLE.map((name) => card(name, { win: lit.length > 0 })),
  );
  const stacks = chips > 0 && h("div", null, chipStack(chips), " ", chipStack(chips / 5));
  return h("div", { class: "cc-scene" }, h("div", null, hole, stacks), crossOfCards(cross, lit));
}

export function antes() {
  /** @param {number} amount @param {string} label */
  const spot = (amount, label) => h("div", null, h("span", { class: "cc-ring" }, chipStack(amount)), label);
  return h(
    "div",
    { class: "cc-scene cc-antes" },
    spot(75, "Across ante"),
    spot(75, "Down ante"),
    spot(5, "Bonus"),
  );
}

/** @param {string[]} cards @param {string} caption */
export function hand(cards, caption) {
  return h("div", { class: "cc-example" }, cardRow(cards), h("span", null, caption));
}

export const pictures = {
  cover: () => scene(CROSS, ROW, WINNINGS),
  twoHands: () => scene(CROSS, ROW),
  antes,
  rowTurned: () => scene({ across: CROSS.across }),
  payout: () => scene(CROSS, COLUMN, WINNINGS),
};
