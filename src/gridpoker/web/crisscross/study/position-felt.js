/** A position on a piece of felt: the cross, with the player's cards beside it. */

import { cardSpoken } from "../../shared/card-names.js";
import { card } from "../../shared/cards.js";
import { h } from "../../shared/dom.js";
import { capital } from "../../shared/format.js";

/** @import { Place } from "./explorer-cards.js" */
/** @typedef {Record<Place, (string | null)[]>} Cards */

/** @type {[Place, number, string][]} */
const SLOTS = [
  ["hole", 0, "first"],
  ["hole", 1, "second"],
  ["across", 0, "left"],
  ["across", 1, "right"],
  ["down", 0, "top"],
  ["down", 1, "bottom"],
];

/** With `onPick`, each card but the middle is a button. @param {(place: Place, index: number) => void} [onPick] */
export function positionFelt(onPick) {
  const slots = SLOTS.map(([place, index, area]) => {
    const face = card(null);
    const style = { gridArea: area };
    const holder = onPick
      ? h("button", { type: "button", class: "bare", style, onclick: () => onPick(place, index) }, face)
      : h("div", { role: "img", style }, face);
    return { place, index, face, holder, name: `${capital(place)} ${area} card` };
  });
  const element = h(
    "div",
    { class: "study-cross" },
    slots.map(({ holder }) => holder),
    h("div", { style: { gridArea: "middle" }, "aria-hidden": true }, card(null)),
    h("span", { class: "study-yours", "aria-hidden": true }, "Your cards"),
  );
  return {
    element,
    /** @param {Cards} cards */
    show(cards) {
      for (const { place, index, face, holder, name } of slots) {
        face.card = cards[place][index] ?? null;
        holder.setAttribute("aria-label", `${name}: ${cardSpoken(face.card)}`);
      }
    },
  };
}
