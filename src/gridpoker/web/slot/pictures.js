/** Small pictures of the game, for the front page, the walk-through and the rules. */

import { chipStack } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { fiveCards } from "./holding.js";
import { cardOrWild, gridArea, payLine } from "./machine.js";

/** @import { Child } from "../shared/types.js" */
/** @import { Options } from "./wire.js" */

/** A grid of nine words: a card, `?` for one face down, or `.` for none. @param {string} cards @param {string} wild @param {string[]} lines */
export function grid(cards, wild, lines = []) {
  const cells = cards.split(" ").map((name, square) => {
    const props = { class: "slot-cell", style: { gridArea: gridArea(square) } };
    return name !== "." && h("div", props, cardOrWild(name === "?" ? null : name, wild));
  });
  const drawn = lines.map((line) => payLine([...line].map(Number)));
  return h("div", { class: "slot-grid" }, cells, h("div", { class: "slot-lines" }, drawn));
}

/** Cards such as `7h=Ks`: a wild card, and what it plays as. @param {string} cards @param {string} wild */
export function hand(cards, wild) {
  const parts = cards.split(" ").map((word) => word.split("="));
  const plays_as = parts.map(([, role]) => (role ? `?${role}` : null));
  return fiveCards({ cards: parts.map(([name]) => name), plays_as }, wild);
}

/** @param {Child} caption @param {Child[]} parts */
export function captioned(caption, ...parts) {
  return h("div", { class: "slot-captioned" }, parts, h("small", null, caption));
}

/** @param {Child[]} parts */
export function picture(...parts) {
  return h("div", { class: "slot-picture" }, parts);
}

/** @param {Pick<Options, "layout" | "wild">} options @param {string} cards @param {string[]} [lines] */
export function cabinet({ layout, wild }, cards, lines) {
  return h("div", { class: "slot-machine", "data-layout": layout }, grid(cards, wild, lines));
}

export function cover() {
  const jackpot = cabinet({ layout: "slot_machine", wild: "7" }, "Kc 4d As 7s 7h 7d Qs 5c Jh", ["345"]);
  return picture(chipStack(37), jackpot, chipStack(180));
}
