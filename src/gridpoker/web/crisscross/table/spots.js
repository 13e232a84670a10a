/** The six wager spots in front of the player. */

import { chipStack } from "../../shared/chips.js";
import { h, onLongPress } from "../../shared/dom.js";
import { money, signedMoney, tone } from "../../shared/format.js";
import { pop } from "../../shared/motion.js";

/** @import { Settled, Spot } from "../types.js" */

export const BET_NAMES = { across: "Across bet", down: "Down bet", middle: "Middle bet" };
/** @type {Record<Spot, string>} */
const NAMES = { across_ante: "Across ante", down_ante: "Down ante", bonus: "5 Card Bonus", ...BET_NAMES };
export const SPOTS = /** @type {Spot[]} */ (Object.keys(NAMES));

/** @typedef {{ add(spot: Spot): void, clear(spot: Spot): void }} Touch */

/** @param {Spot} name @param {Touch} [touch] left out where the spot is only looked at */
export function wagerSpot(name, touch) {
  const stack = chipStack(0);
  const amount = h("span", { class: "cc-amount num" });
  const words = NAMES[name].split(/ (?=\S+$)/).map((word) => h("span", null, word));
  const ring = h("span", { class: "cc-ring" }, h("span", { class: "cc-print" }, words), stack, amount);
  const caption = h("span", { class: "cc-caption" }, NAMES[name]);
  const element = h("button", { type: "button", class: "bare cc-spot", "data-spot": name }, ring, caption);
  let open = false;
  onLongPress(element, () => open && touch?.clear(name));
  element.addEventListener("click", () => open && touch?.add(name));
  element.addEventListener("keydown", (event) => {
    if (!open || (event.key !== "Backspace" && event.key !== "Delete")) return;
    event.preventDefault();
    touch?.clear(name);
  });

  return {
    element,
    stack,
    /** @param {{ chips: number, open: boolean, due: boolean, settled?: Settled }} state */
    update(state) {
      const { chips, due, settled } = state;
      open = state.open;
      if (chips > stack.amount && element.isConnected) pop(stack);
      stack.amount = chips;
      const outcome = settled && (settled.net === 0 ? "Push" : signedMoney(settled.net));
      amount.textContent = outcome ?? (chips > 0 ? money(chips) : "");
      amount.className = `cc-amount num ${tone(settled?.net ?? 0)}`;
      element.classList.toggle("due", due);
      element.classList.toggle("filled", chips > 0);
      element.tabIndex = open ? 0 : -1;
      element.setAttribute("aria-disabled", String(!open));
      element.setAttribute("aria-label", `${NAMES[name]}, ${chips > 0 ? money(chips) : "empty"}`);
    },
  };
}
