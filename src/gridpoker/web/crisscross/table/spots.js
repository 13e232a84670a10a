/** The six wager spots in front of the player. */

import { chipStack } from "../../shared/chips.js";
import { h, onLongPress } from "../../shared/dom.js";
import { money, signedMoney, tone } from "../../shared/format.js";
import { icon } from "../../shared/icons.js";
import { pop } from "../../shared/motion.js";
import { SPOT_NAMES } from "../words.js";

/** @import { Settled, WagerName } from "../wire.js" */

/** @typedef {{ add(spot: WagerName): void, clear(spot: WagerName): void }} Touch */

// On a phone, an amount of more characters than this is wider than its spot.
const LONGEST_AMOUNT = 6;

/** @param {WagerName} name @param {Touch} [touch] left out where the spot is only looked at */
export function wagerSpot(name, touch) {
  const stack = chipStack(0);
  const amount = h("span", { class: "cc-amount num" });
  // The name is printed on two lines, with its last word on the second.
  const words = SPOT_NAMES[name].split(/ (?=\S+$)/).map((word) => h("span", null, word));
  const ring = h("span", { class: "cc-ring" }, h("span", { class: "cc-print" }, words), stack, amount);
  const clockMark = icon("clock");
  const caption = h("span", { class: "cc-caption" }, SPOT_NAMES[name]);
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
    /** @param {{ chips: number, open: boolean, due: boolean, byClock?: boolean, settled?: Settled }} state */
    update(state) {
      const { chips, due, byClock, settled } = state;
      open = state.open;
      if (chips > stack.amount && element.isConnected) pop(stack);
      stack.amount = chips;
      if (byClock) ring.append(clockMark);
      else clockMark.remove();
      const outcome = settled && (settled.net === 0 ? "Push" : signedMoney(settled.net));
      amount.textContent = outcome ?? (chips > 0 ? money(chips) : "");
      amount.className = `cc-amount num ${tone(settled?.net ?? 0)}`;
      amount.classList.toggle("long", amount.textContent.length > LONGEST_AMOUNT);
      element.classList.toggle("due", due);
      element.classList.toggle("filled", chips > 0);
      element.tabIndex = open ? 0 : -1;
      element.setAttribute("aria-disabled", String(!open));
      const held = `${chips > 0 ? money(chips) : "empty"}${byClock ? ", bet by the clock" : ""}`;
      element.setAttribute("aria-label", `${SPOT_NAMES[name]}, ${held}`);
    },
  };
}
