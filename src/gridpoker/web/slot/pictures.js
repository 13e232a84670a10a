/** Small pictures of the game, for the front page, the walk-through and the rules. */

import { chipStack } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { fiveCards } from "./holding.js";
import { cardOrWild, gridArea, payLine } from "./machine.js";

/** @import { Child } from "../shared/types.js" */

export const ROWS = ["012", "345", "678"];
export const COLUMNS = ["036", "147", "258"];
export const DIAGONALS = ["048", "642"];
const BOARD = "Kc 4d 9s 2h 7h Jc Qs 5c Kd";
// The pictures show the standard game, whatever a table has chosen.
const WILD = "7";

/** A grid of nine words: a card, `?` for one face down, or `.` for none. @param {string} cards @param {string[]} lines */
export function grid(cards, lines = [], wild = WILD) {
  const cells = cards.split(" ").map((name, square) => {
    const props = { class: "slot-cell", style: { gridArea: gridArea(square) } };
    return name !== "." && h("div", props, cardOrWild(name === "?" ? null : name, wild));
  });
  const drawn = lines.map((line) => payLine([...line].map(Number)));
  return h("div", { class: "slot-grid" }, cells, h("div", { class: "slot-lines" }, drawn));
}

/** Cards such as `7h=Ks`: a wild card, and what it plays as. @param {string} cards */
export function hand(cards) {
  const parts = cards.split(" ").map((word) => word.split("="));
  const plays_as = parts.map(([, role]) => (role ? `?${role}` : null));
  return fiveCards({ cards: parts.map(([name]) => name), plays_as }, WILD);
}

/** @param {string} caption @param {Child[]} parts */
export function captioned(caption, ...parts) {
  return h("div", { class: "slot-captioned" }, parts, h("small", null, caption));
}

/** @param {Child[]} parts */
function picture(...parts) {
  return h("div", { class: "slot-picture" }, parts);
}

/** @param {string} cards @param {string[]} [lines] */
function cabinet(cards, lines) {
  return h("div", { class: "slot-machine", "data-layout": "slot_machine" }, grid(cards, lines));
}

export const pictures = {
  cover: () => picture(chipStack(37), cabinet("Kc 4d As 7s 7h 7d Qs 5c Jh", ["345"]), chipStack(180)),
  reels: () => picture(cabinet("Kc ? ? 2h ? ? Qs ? ?"), captioned("Your four cards", hand("Kh 9d 9c 3s"))),
  lines: () => picture(cabinet(BOARD, [...ROWS, ...DIAGONALS])),
  wilds: () => picture(cabinet(BOARD, ["048"]), captioned("Four kings", hand("Kh Kc Kd 7h=Ks 9d"))),
  split: () =>
    h(
      "div",
      { class: "slot-picture slot-stacked" },
      captioned("The best high takes the pot…", hand("Kh Kc Kd 7h=Ks 9d")),
      captioned("…or shares it with the best low", hand("6d 4c 7h=3h 2s Ac")),
    ),
};
