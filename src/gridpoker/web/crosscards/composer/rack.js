/** The rack and the "Cards remaining" box. A card that is out leaves a gap, so nothing shifts. */

import { cardSpoken } from "../../shared/card-names.js";
import { card } from "../../shared/cards.js";
import { fill, h } from "../../shared/dom.js";
import { plural } from "../../shared/format.js";
import { rearrange } from "../../shared/motion.js";
import { BAG } from "./draft.js";

/** @import { Draft, Held } from "./draft.js" */

/** How many cards wide the style sheet draws a rack. */
export const RACK_SLOTS = 8;

/** @param {Draft} draft */
export function createRack(draft) {
  const element = h("div", { class: "xc-rack", role: "group", "aria-label": "Your rack" });
  /** @type {Map<Held, HTMLButtonElement>} */
  const buttons = new Map();

  /** @param {Held} held @param {boolean} lifted */
  function drawCard(held, lifted) {
    const button = buttons.get(held) ?? h("button", { type: "button", class: "bare" }, card(held.name));
    if (!buttons.has(held)) buttons.set(held, element.appendChild(button));
    const chosen = draft.selected.indexOf(held);
    const where = held.at === BAG ? ", thrown back" : held.at ? `, on ${held.at}` : "";
    button.setAttribute("aria-label", cardSpoken(held.name) + where);
    button.setAttribute("aria-pressed", String(chosen >= 0));
    button.dataset.order = chosen >= 0 && draft.selected.length > 1 ? String(chosen + 1) : "";
    button.classList.toggle("xc-gone", held.at !== null || lifted);
    return button;
  }

  return {
    element,

    /** @param {Held[]} lifted the cards being dragged */
    show(lifted) {
      for (const [held, button] of buttons) {
        if (draft.cards.includes(held)) continue;
        button.remove();
        buttons.delete(held);
      }
      const row = draft.cards.map((held) => drawCard(held, lifted.includes(held)));
      const moved = row.filter((button, slot) => button.style.order !== String(slot));
      const arrange = () => {
        for (const [slot, button] of row.entries()) button.style.order = String(slot);
      };
      const sliding = moved.filter((button) => button.style.order);
      if (moved.length) rearrange(sliding, arrange);
      // Moving a node under a finger would end the drag. So the style sheet orders the cards, and
      // the nodes, which set the tab order, are moved only when nothing is being dragged.
      if (!lifted.length && row.some((button, slot) => element.children[slot] !== button)) {
        const focused = row.find((button) => button === document.activeElement);
        element.append(...row);
        focused?.focus();
      }
    },

    /** @param {Held} held */
    buttonOf: (held) => buttons.get(held),

    /** @param {EventTarget | null} target */
    heldOf: (target) =>
      draft.cards.find((held) => target instanceof Node && buttons.get(held)?.contains(target)),

    /** The place in the rack under a point of the window. @param {number} x @param {number} y */
    slotAt(x, y) {
      const box = element.getBoundingClientRect();
      const inside = x >= box.left && x < box.right && y >= box.top && y <= box.bottom;
      return inside ? Math.floor(((x - box.left) / box.width) * RACK_SLOTS) : null;
    },
  };
}

/** @param {Draft} draft */
export function createBag(draft) {
  const count = h("b", { class: "num" });
  const contents = h("span", { class: "xc-thrown" });
  const pile = h("span", { class: "xc-pile", "aria-hidden": true }, card(null));
  const words = h("span", { class: "xc-count" }, h("small", null, "Cards remaining"), " ", count);
  // This stands in for the box's other words where it is no larger than a button.
  const brief = h("small", { class: "xc-brief" });
  const element = h("button", { type: "button", class: "bare glass xc-bag" }, pile, words, contents, brief);
  return {
    element,
    pile,

    /** @param {number} remaining @param {boolean} open whether cards may be thrown in @param {boolean} aimed */
    show(remaining, open, aimed) {
      const names = draft.thrown.map((held) => held.name);
      const invitation = open && draft.cards.length ? "Drop cards here to exchange" : "";
      brief.textContent = invitation ? "Exchange" : "in the bag";
      count.textContent = String(remaining);
      fill(contents, names.length ? names.map((name) => card(name)) : h("small", null, invitation));
      const purpose = draft.selected.length
        ? `Throw back ${plural(draft.selected.length, "selected card")}`
        : names.length && "Take the last card back";
      element.title = purpose || "";
      element.classList.toggle("xc-aimed", aimed || (open && draft.selected.length > 0));
      element.classList.toggle("xc-empty", remaining === 0);
    },

    /** @param {number} x @param {number} y */
    isAt(x, y) {
      const box = element.getBoundingClientRect();
      return x > box.left && x < box.right && y > box.top && y < box.bottom;
    },
  };
}
