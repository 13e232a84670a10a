/** The keyboard: moving the arrow, and typing cards along it. */

import { announce } from "../../shared/announce.js";
import { cardLabel, cardSpoken } from "../../shared/card-names.js";
import { commandFor } from "./keys.js";

/** @import { Held } from "./draft.js" */
/** @import { Handling } from "./handling.js" */

export class Typing {
  /** The rank key just pressed, and the card that it took. @type {{ key: string, held?: Held } | null} */
  #typed = null;

  /** @param {Handling} handling */
  constructor(handling) {
    this.handling = handling;
    this.draft = handling.draft;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { handling, draft } = this;
    const { key } = event;
    if (key === "Shift" || !draft.cards.length) return;
    const before = this.#typed;
    this.#typed = null;
    const command = commandFor(key, before?.key, draft);
    if (!command) return;
    event.preventDefault();
    if (command.type === "step") this.#step(event, command.down, command.across);
    else if (command.type === "rank") this.#typed = { key, held: this.#typeRank(command.rank) };
    else if (command.type === "rest of ten") this.#typed = { ...before, key };
    else if (command.type === "suit") this.#typeSuit(before?.held, command.suit);
    else if (command.type === "space") this.#space();
    else if (command.type === "turn") handling.turn();
    else if (command.type === "take back") this.#takeBack();
    else if (command.type === "return to rack") handling.returnToRack();
    else handling.tapBag();
  }

  /** A rank takes a card at once, since the suit often doesn't matter. @param {string} rank */
  #typeRank(rank) {
    const held = this.draft.spare(rank);
    this.#take(held, rank === "?" ? "joker" : rank.replace("T", "10"));
    return held;
  }

  /** A suit swaps the card that the rank took for the one that was meant. @param {Held | undefined} taken @param {string} suit */
  #typeSuit(taken, suit) {
    if (!taken || !this.draft.cards.includes(taken)) return;
    const name = taken.name[0] + suit;
    if (taken.name === name || taken.name === "?") return;
    const meant = this.draft.spare(name);
    if (taken.at) this.draft.arrow = taken.at;
    this.handling.takeBack([taken]);
    this.#take(meant, cardLabel(name));
  }

  /** @param {Held | undefined} held @param {string} label what was asked for */
  #take(held, label) {
    if (held) this.handling.tapCard(held);
    else this.handling.refuse(`The rack has no ${label} to spare.`);
    if (held && !held.at) announce(`Selected ${cardSpoken(held.name)}.`);
  }

  /** @param {KeyboardEvent} event @param {number} down @param {number} across */
  #step({ target, shiftKey }, down, across) {
    const { board, rack } = this.handling.screen;
    const focused = rack.heldOf(target);
    if (focused && across && (shiftKey || rack.element.querySelector(":focus-visible"))) {
      this.#stepInRack(focused, across, shiftKey);
      return;
    }
    this.draft.moveArrow(down, across);
    this.handling.redraw();
    board.grid.focus({ preventScroll: true });
    board.cell(this.draft.arrow)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** In the rack, left and right move the focus, or with Shift the card. @param {Held} held @param {number} step @param {boolean} carry */
  #stepInRack(held, step, carry) {
    const { cards } = this.draft;
    const slot = cards.indexOf(held) + step;
    if (!cards[slot]) return;
    if (carry) {
      this.handling.reorder([held], slot);
      announce(`Place ${slot + 1}.`);
    } else this.handling.screen.rack.buttonOf(cards[slot])?.focus();
  }

  /** Space does nothing between typed cards, so that "7s 7h" can be typed as it is written. */
  #space() {
    const { arrow, selected, placed } = this.draft;
    if (arrow && selected.length) this.handling.place(selected, arrow);
    else if (!arrow || !placed.length) this.handling.turn();
  }

  #takeBack() {
    const { draft } = this;
    const last = draft.selected.at(-1) ?? draft.out.at(-1);
    if (draft.arrow && last?.at) draft.arrow = last.at;
    if (last) this.handling.takeBack([last]);
  }
}
