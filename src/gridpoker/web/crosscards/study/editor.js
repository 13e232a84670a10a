/** Setting up a position: a board and a rack on which any card can be put. */

import { pickCard } from "../../shared/card-picker.js";
import { card, cardSpoken } from "../../shared/cards.js";
import { fill, h } from "../../shared/dom.js";
import { createBoard } from "../board.js";
import { shift } from "../squares.js";

/** @import { Position, Setup } from "./types.js" */

const RACK_SIZE = 8;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {() => Setup} current @param {(change: Partial<Position>) => void} onEdit */
export function createEditor(current, onEdit) {
  const board = createBoard({ interactive: true });
  const slots = Array.from({ length: RACK_SIZE }, (_, slot) =>
    h("button", { type: "button", class: "bare review-slot", onclick: () => editSlot(slot) }),
  );
  const rack = h("div", { class: "xc-rack", role: "group", "aria-label": "Rack" }, slots);
  /** @type {string | null} */
  let cursor = null;

  function draw() {
    const { layout, cards, rack: held } = current();
    board.show({ layout, cards, targets: cursor ? [cursor] : [] });
    if (cursor) board.grid.setAttribute("aria-activedescendant", board.cell(cursor)?.id ?? "");
    for (const [slot, element] of slots.entries()) {
      element.ariaLabel = held[slot] ? `Change the ${cardSpoken(held[slot])}` : "Add a card";
      fill(element, held[slot] ? card(held[slot]) : h("span", null, "+"));
    }
  }

  /** @param {string} square */
  async function editSquare(square) {
    cursor = square;
    draw();
    const { [square]: before, ...others } = current().cards;
    let name = await pickCard({ title: `The card on ${square}`, joker: true, clear: !!before });
    if (name === "?") {
      const as = await pickCard({ title: `Name the joker on ${square}` });
      name = as && `?${as}`;
    }
    if (name !== null) onEdit({ cards: name ? { ...others, [square]: name } : others });
  }

  /** @param {number} slot */
  async function editSlot(slot) {
    const held = current().rack;
    const name = await pickCard({ title: "A card for the rack", joker: true, clear: slot < held.length });
    if (name !== null)
      onEdit({ rack: [...held.filter((_, each) => each !== slot), ...(name ? [name] : [])] });
  }

  board.grid.addEventListener("click", ({ clientX, clientY }) => {
    const square = board.squareAt(clientX, clientY);
    if (square) editSquare(square);
  });

  return {
    board,
    rack,
    draw,

    /** @param {KeyboardEvent} event */
    onKey(event) {
      const { layout, cards } = current();
      const { key } = event;
      if (key in ARROWS) {
        cursor =
          cursor && board.cell(cursor) ? (shift(layout, cursor, ...ARROWS[key]) ?? cursor) : layout.start;
        board.grid.focus({ preventScroll: true });
        draw();
      } else if (cursor && (key === "Enter" || key === " ")) editSquare(cursor);
      else if (cursor && (key === "Backspace" || key === "Delete")) {
        onEdit({ cards: Object.fromEntries(Object.entries(cards).filter(([square]) => square !== cursor)) });
      } else return;
      event.preventDefault();
    },
  };
}
