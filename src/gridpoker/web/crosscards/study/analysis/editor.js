/** Setting up a position: a board and a rack on which any card can be put. */

import { cardSpoken } from "../../../shared/card-names.js";
import { pickCard } from "../../../shared/card-picker.js";
import { card } from "../../../shared/cards.js";
import { fill, h } from "../../../shared/dom.js";
import { Board } from "../../board.js";
import { RACK_SLOTS } from "../../composer/rack.js";
import { ARROW_STEPS, shift } from "../../squares.js";
import { rackEdit, squareEdit } from "./state.js";

/** @import { AnalysisState, Edit } from "./state.js" */

export class Editor {
  /** The square that the keyboard acts on. @type {string | null} */
  #cursor = null;
  #slots = Array.from({ length: RACK_SLOTS }, (_, slot) =>
    h("button", { type: "button", class: "bare review-slot", onclick: () => this.#editSlot(slot) }),
  );
  board = new Board({ interactive: true });
  rack = h("div", { class: "xc-rack", role: "group", "aria-label": "Rack" }, this.#slots);

  /** @param {AnalysisState} state @param {(edit: Edit) => void} onEdit */
  constructor(state, onEdit) {
    this.state = state;
    this.onEdit = onEdit;
    this.board.grid.addEventListener("click", ({ clientX, clientY }) => {
      const square = this.board.squareAt(clientX, clientY);
      if (square) this.#editSquare(square);
    });
  }

  draw() {
    const { layout, cards, rack } = this.state.setup;
    const cursor = this.#cursor;
    this.board.show({ layout, cards, targets: cursor ? [cursor] : [] });
    if (cursor) this.board.grid.setAttribute("aria-activedescendant", this.board.cell(cursor)?.id ?? "");
    for (const [slot, element] of this.#slots.entries()) {
      element.ariaLabel = rack[slot] ? `Change the ${cardSpoken(rack[slot])}` : "Add a card";
      fill(element, rack[slot] ? card(rack[slot]) : h("span", null, "+"));
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { layout, cards } = this.state.setup;
    const { key } = event;
    const cursor = this.#cursor;
    if (key in ARROW_STEPS) {
      const onBoard = cursor && this.board.cell(cursor);
      this.#cursor = onBoard ? (shift(layout, cursor, ...ARROW_STEPS[key]) ?? cursor) : layout.start;
      this.board.grid.focus({ preventScroll: true });
      this.draw();
    } else if (cursor && (key === "Enter" || key === " ")) this.#editSquare(cursor);
    else if (cursor && (key === "Backspace" || key === "Delete")) this.onEdit(squareEdit(cards, cursor, ""));
    else return;
    event.preventDefault();
  }

  /** @param {string} square */
  async #editSquare(square) {
    this.#cursor = square;
    this.draw();
    const { cards } = this.state.setup;
    let name = await pickCard({ title: `The card on ${square}`, joker: true, clear: square in cards });
    if (name === "?") {
      const as = await pickCard({ title: `Name the joker on ${square}` });
      name = as && `?${as}`;
    }
    if (name !== null) this.onEdit(squareEdit(cards, square, name));
  }

  /** @param {number} slot */
  async #editSlot(slot) {
    const { rack } = this.state.setup;
    const name = await pickCard({ title: "A card for the rack", joker: true, clear: slot < rack.length });
    if (name !== null) this.onEdit(rackEdit(rack, slot, name));
  }
}
