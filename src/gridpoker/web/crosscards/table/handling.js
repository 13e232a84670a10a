/** What a player can do with the cards. Drags, taps and keys all come through here. */

import { announce } from "../../shared/announce.js";
import { cardSpoken } from "../../shared/cards.js";
import { toast } from "../../shared/dialog.js";
import { shake, slideFrom } from "../../shared/motion.js";
import { setPref } from "../../shared/prefs.js";
import { play } from "../../shared/sound.js";
import { createBoard } from "../board.js";
import { Draft } from "./draft.js";
import { createBag, createRack } from "./rack.js";

/** @import { Held } from "./draft.js" */
/** @typedef {{ cards: Held[], slot: number | null, targets: string[], overBag: boolean }} Drag */

export const SORT_PREF = "crosscards.sort";
const QUICKLY = { duration: 160 };

/** @param {Held[]} cards */
const spoken = (cards) => cards.map((held) => cardSpoken(held.name)).join(", ");

export class Handling {
  draft = new Draft();
  board = createBoard({ interactive: true });
  rack = createRack(this.draft);
  bag = createBag(this.draft);
  canExchange = false;
  /** @type {Drag | null} */
  drag = null;

  /** @param {() => void} changed redraws everything */
  constructor(changed) {
    this.changed = changed;
    this.rack.element.addEventListener("click", (event) => {
      const held = this.rack.heldOf(event.target);
      if (held) this.tapCard(held);
    });
    this.board.grid.addEventListener("click", (event) => {
      const cell = event.target instanceof Element && event.target.closest("[data-square]");
      if (cell instanceof HTMLElement && cell.dataset.square) this.tapSquare(cell.dataset.square);
    });
    this.bag.element.addEventListener("click", () => this.tapBag());
  }

  /** A card of the rack goes to the arrow if there is one, and is selected if not. @param {Held} held */
  tapCard(held) {
    const { draft } = this;
    if (held.at) this.takeBack([held]);
    else if (!draft.arrow || draft.selected.length) {
      draft.toggle(held);
      this.changed();
    } else if (draft.type(held)) this.#landed([held], true);
    else this.refuse("There is no free square along the arrow.");
  }

  /** @param {string} square */
  tapSquare(square) {
    const { draft } = this;
    const held = draft.heldAt(square);
    if (!draft.cards.length) return;
    if (draft.selected.length) this.place(draft.selected, square);
    else if (held) this.takeBack([held]);
    else if (!draft.board[square]) {
      // The first tap points across, the second down, and the third puts the arrow away.
      const again = draft.arrow === square;
      draft.arrow = again && draft.down ? null : square;
      draft.down = again && !draft.down;
      this.changed();
    }
  }

  tapBag() {
    const { selected, thrown } = this.draft;
    if (selected.length) this.throwIn(selected);
    else if (thrown.length) this.takeBack(thrown.slice(-1));
    else if (this.draft.cards.length) toast("To exchange cards, drag them here, or select them first.");
  }

  /** @param {Held[]} cards @param {string} square */
  place(cards, square, { slide = true } = {}) {
    if (!this.draft.place(cards, square)) {
      this.refuse(cards.length > 1 ? "Those cards don't fit there." : "That square is taken.");
      return;
    }
    this.draft.arrow = null;
    this.#landed(cards, slide);
  }

  /** @param {Held[]} cards */
  throwIn(cards) {
    if (!this.canExchange) {
      this.refuse("Too few cards remain for an exchange.");
      return;
    }
    this.draft.throwIn(cards);
    this.changed();
    play("deal");
    announce(`To be thrown back: ${spoken(this.draft.thrown)}.`);
  }

  /** @param {Held[]} cards */
  takeBack(cards) {
    const from = cards.map((held) => held.at && (this.board.cell(held.at) ?? this.bag.element));
    this.draft.recall(cards);
    this.changed();
    for (const [index, held] of cards.entries()) {
      const button = this.rack.buttonOf(held);
      if (button && from[index]) slideFrom(button, from[index], QUICKLY);
    }
    if (from.some(Boolean)) announce(`Back in the rack: ${spoken(cards.filter((_, index) => from[index]))}.`);
  }

  /** Return to Rack. */
  recall() {
    this.draft.arrow = null;
    this.takeBack(this.draft.cards);
  }

  turn() {
    if (this.draft.turn()) announce(this.draft.down ? "Down." : "Across.");
    else this.refuse("The cards don't fit that way.");
    this.changed();
  }

  /** @param {Held[]} cards @param {number} slot */
  reorder(cards, slot) {
    if (!this.draft.reorder(cards, slot)) return;
    setPref(SORT_PREF, "hand");
    this.changed();
  }

  /** @param {string} order */
  sort(order) {
    setPref(SORT_PREF, order);
    this.draft.sort(order);
    this.changed();
    announce(`Sorted by ${order}: ${spoken(this.draft.cards)}.`);
  }

  /** @param {Drag | null} drag */
  hover(drag) {
    /** @param {Drag | null} state */
    const aim = (state) => state && `${state.slot} ${state.overBag} ${state.targets}`;
    const same = aim(drag) === aim(this.drag);
    this.drag = drag;
    if (!same) this.changed();
  }

  /** @param {string} reason */
  refuse(reason) {
    toast(reason, "error");
    play("error");
    for (const { at } of this.draft.placed) {
      const tile = this.#tile(at);
      if (tile) shake(tile);
    }
  }

  /** @param {Held[]} cards @param {boolean} slide */
  #landed(cards, slide) {
    this.changed();
    play("place");
    announce(cards.map((held) => `${cardSpoken(held.name)} on ${held.at}.`).join(" "));
    for (const held of slide ? cards : []) {
      const [tile, button] = [this.#tile(held.at), this.rack.buttonOf(held)];
      if (tile && button) slideFrom(tile, button, QUICKLY);
    }
  }

  /** @param {string | null} square */
  #tile(square) {
    return this.board.cell(square ?? "")?.querySelector("playing-card");
  }
}
