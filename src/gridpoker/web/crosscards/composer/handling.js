/** What a player can do with the cards. Drags, taps and keys all come through here. */

import { announce } from "../../shared/announce.js";
import { cardSpoken } from "../../shared/card-names.js";
import { toast } from "../../shared/dialog.js";
import { shake, slideFrom } from "../../shared/motion.js";
import { play } from "../../shared/sound.js";
import { spokenRack } from "../words.js";
import { preferSort } from "./preferences.js";

/** @import { Held } from "./draft.js" */
/** @import { Screen } from "./screen.js" */
/** @import { ComposerState, Hover } from "./state.js" */

const QUICKLY = { duration: 160 };

export class Handling {
  /** @param {ComposerState} state @param {Screen} screen @param {() => void} redraw */
  constructor(state, screen, redraw) {
    this.state = state;
    this.draft = state.draft;
    this.screen = screen;
    this.redraw = redraw;
    screen.rack.element.addEventListener("click", (event) => {
      const held = screen.rack.heldOf(event.target);
      if (held) this.tapCard(held);
    });
    screen.board.grid.addEventListener("click", (event) => {
      const cell = event.target instanceof Element && event.target.closest("[data-square]");
      if (cell instanceof HTMLElement && cell.dataset.square) this.tapSquare(cell.dataset.square);
    });
    screen.bag.element.addEventListener("click", () => this.tapBag());
    screen.scoreLine.turn.addEventListener("click", () => this.turn());
  }

  /** A card of the rack goes to the arrow if there is one, and is selected if not. @param {Held} held */
  tapCard(held) {
    const { draft } = this;
    if (held.at) this.takeBack([held]);
    else if (!draft.arrow || draft.selected.length) {
      draft.toggle(held);
      this.redraw();
    } else if (draft.type(held)) this.#showPlaced([held], true);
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
      draft.pointAt(square);
      this.redraw();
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
    this.#showPlaced(cards, slide);
  }

  /** @param {Held[]} cards */
  throwIn(cards) {
    if (!this.state.canExchange) {
      this.refuse("Too few cards remain for an exchange.");
      return;
    }
    this.draft.throwIn(cards);
    this.redraw();
    play("deal");
    announce(`To be thrown back: ${spokenRack(this.draft.thrown)}.`);
  }

  /** @param {Held[]} cards */
  takeBack(cards) {
    const { board, rack, bag } = this.screen;
    const from = cards.map((held) => held.at && (board.cell(held.at) ?? bag.element));
    this.draft.recall(cards);
    this.redraw();
    for (const [index, held] of cards.entries()) {
      const button = rack.buttonOf(held);
      if (button && from[index]) slideFrom(button, from[index], QUICKLY);
    }
    if (from.some(Boolean))
      announce(`Back in the rack: ${spokenRack(cards.filter((_, index) => from[index]))}.`);
  }

  returnToRack() {
    this.draft.arrow = null;
    this.state.setCaption("");
    this.takeBack(this.draft.cards);
  }

  turn() {
    if (this.draft.turn()) announce(this.draft.down ? "Down." : "Across.");
    else this.refuse("The cards don't fit that way.");
    this.redraw();
  }

  /** @param {Held[]} cards @param {number} slot */
  reorder(cards, slot) {
    if (!this.draft.reorder(cards, slot)) return;
    preferSort("hand");
    this.redraw();
  }

  /** @param {string} order */
  sort(order) {
    preferSort(order);
    this.draft.sort(order);
    this.redraw();
    announce(`Sorted by ${order}: ${spokenRack(this.draft.cards)}.`);
  }

  /** Redraw only when dragged cards are over something new. @param {Hover | null} hover */
  hover(hover) {
    /** @param {Hover | null} each */
    const aim = (each) => each && `${each.slot} ${each.overBag} ${each.targets}`;
    const same = aim(hover) === aim(this.state.hover);
    this.state.hover = hover;
    if (!same) this.redraw();
  }

  /** @param {string} reason */
  refuse(reason) {
    toast(reason, "error");
    play("error");
    for (const { at } of this.draft.placed) {
      const tile = this.screen.board.tile(at);
      if (tile) shake(tile);
    }
  }

  /** @param {Held[]} cards @param {boolean} slide */
  #showPlaced(cards, slide) {
    this.redraw();
    play("place");
    announce(cards.map((held) => `${cardSpoken(held.name)} on ${held.at}.`).join(" "));
    for (const held of slide ? cards : []) {
      const [tile, button] = [this.screen.board.tile(held.at), this.screen.rack.buttonOf(held)];
      if (tile && button) slideFrom(tile, button, QUICKLY);
    }
  }
}
