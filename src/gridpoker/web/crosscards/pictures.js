/** Small pictures: cards in a line of text, and pieces of a board for the front page and the help. */

import { card, cardText } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { emptySquare } from "./board.js";
import { lineOf } from "./squares.js";

/** @import { Cards } from "./wire.js" */

/** @param {string[]} names */
export const cardList = (names) => h("span", { class: "xc-card-list" }, names.map(cardText));

/** A move's hand, with the cards that it played through drawn faintly. @param {{ move: string, cards: Cards }} play @param {Cards} board */
export function handList(play, board) {
  const cards = lineOf(play, board).map(({ name, old }) => {
    const text = cardText(name);
    text.classList.toggle("xc-old", old);
    if (old) text.setAttribute("aria-label", `${text.getAttribute("aria-label")}, already there`);
    return text;
  });
  return h("span", { class: "xc-card-list" }, cards);
}

/**
 * A piece of a board. A word is a card, a dot, `*` for the start, `>` for the arrow, or a multiplier
 * such as `x2c`. A `+` before a card marks it as just played.
 * @param {string[]} rows
 * @param {string} [score] shown on the cards that were just played
 */
export function patch(rows, score) {
  const lines = rows.map((row) => h("div", null, row.trim().split(/\s+/).map(square)));
  const element = h("div", { class: "xc-grid xc-patch" }, lines);
  const last = [
    ...(lines.find((line) => line.querySelector(".xc-last"))?.querySelectorAll(".xc-last") ?? []),
  ].at(-1);
  if (score) last?.append(h("span", { class: ["xc-badge", score === "?" && "xc-bad"] }, score));
  return element;
}

/** @param {string} word */
function square(word) {
  const name = /^\+?(\??\w[cdhs])$/.exec(word)?.[1];
  const element = emptySquare(word.startsWith("x") ? word.slice(1) : ".", word === "*");
  element.dataset.kind = name ? "played" : "empty";
  element.classList.toggle("xc-last", word.startsWith("+"));
  if (word === ">") element.dataset.arrow = "across";
  if (name) element.append(card(name, { tile: true }));
  return element;
}
