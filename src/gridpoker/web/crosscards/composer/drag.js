/** Dragging cards between the rack, the board and the box, by mouse, pen or finger. */

import { card } from "../../shared/cards.js";
import { h } from "../../shared/dom.js";
import { anySignal } from "../../shared/signals.js";

/** @import { Held } from "./draft.js" */
/** @import { Handling } from "./handling.js" */

// A press that moves less than this is a tap.
const TAP_SLACK_PX = 6;
// A finger hides a square, so the cards ride this far above it.
const FINGER_LIFT_PX = 38;
// A dragged card is a little larger than a square, and never too small to read.
const DRAGGED_SCALE = 1.1;
const DRAGGED_LEAST_PX = 34;

/** @param {Handling} handling @param {AbortSignal} signal */
export function listenForDrags(handling, signal) {
  const { draft, state } = handling;
  const { board, rack } = handling.screen;
  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const held =
      rack.heldOf(event.target) ?? draft.heldAt(board.squareAt(event.clientX, event.clientY) ?? "");
    if (!held || (held.at && event.currentTarget === rack.element)) return;
    new Drag(handling, event, draft.selected.includes(held) ? draft.selected : [held]).follow(signal);
  }
  for (const element of [rack.element, board.grid]) {
    element.addEventListener("pointerdown", press);
    // Without this the browser takes a quick drag for a fling, and uses the next tap to stop it.
    element.addEventListener("touchmove", (event) => state.hover && event.preventDefault(), {
      passive: false,
    });
  }
}

/** One press on some cards, from the pointer going down until it comes up. */
class Drag {
  #ended = new AbortController();

  /** @param {Handling} handling @param {PointerEvent} start @param {Held[]} cards */
  constructor(handling, start, cards) {
    this.handling = handling;
    this.draft = handling.draft;
    this.cards = cards;
    this.start = start;
    this.latest = start;
    this.lift = start.pointerType === "touch" ? FINGER_LIFT_PX : 0;
    // The rack makes room for cards over it, and returns to this order if they only pass through.
    this.rackOrder = this.draft.cards;
    const tiles = cards.map((held) => card(held.name, { tile: true }));
    // This is on the page only once the press has moved far enough to be a drag.
    this.carried = h("div", { class: "xc-dragged", "aria-hidden": true }, tiles);
  }

  /** @param {AbortSignal} leaving */
  follow(leaving) {
    const signal = anySignal(this.#ended.signal, leaving);
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#release(event), { signal });
    addEventListener("pointercancel", () => this.#ended.abort(), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal, capture: true });
    signal.addEventListener("abort", () => this.#cancel());
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { start, carried } = this;
    if (event.pointerId !== start.pointerId) return;
    this.latest = event;
    // The game can take a card away in mid-drag, as when a move is taken back.
    if (!this.draft.holds(this.cards)) return this.#ended.abort();
    if (!carried.isConnected) {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < TAP_SLACK_PX) return;
      document.body.append(carried);
    }
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (event.pointerId !== this.start.pointerId) return;
    // The cards land where the pointer comes up, even if a busy browser left out its last move.
    this.#move(event);
    if (this.carried.isConnected && this.draft.holds(this.cards)) this.#drop();
    this.#ended.abort();
  }

  #drop() {
    const { handling, cards } = this;
    const { slot, overBag, square } = this.#aim();
    this.carried.remove();
    swallowClick();
    this.draft.restoreOrder(this.rackOrder);
    handling.state.hover = null;
    if (slot !== null) handling.reorder(cards, slot);
    if (square) handling.place(cards, square, { slide: false });
    else if (overBag) handling.throwIn(cards);
    else handling.takeBack(cards);
    handling.redraw();
  }

  /** Put everything back, unless the cards were never lifted or have been dropped. */
  #cancel() {
    if (!this.carried.isConnected) return;
    this.carried.remove();
    this.draft.restoreOrder(this.rackOrder);
    this.handling.hover(null);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.carried.isConnected || ![" ", "Shift", "Escape"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") return this.#ended.abort();
    if (!event.repeat) this.draft.down = !this.draft.down;
    this.#draw();
  }

  #aim() {
    const { board, rack, bag } = this.handling.screen;
    const { clientX: x, clientY: y } = this.latest;
    const slot = rack.slotAt(x, y);
    const overBag = bag.isAt(x, y);
    return { slot, overBag, square: slot === null && !overBag ? board.squareAt(x, y - this.lift) : null };
  }

  #draw() {
    const { handling, draft, cards, carried, latest } = this;
    const { slot, overBag, square } = this.#aim();
    const size = handling.screen.board.cell(square ?? "A1")?.offsetWidth ?? 0;
    carried.style.setProperty("--card", `${Math.max(size * DRAGGED_SCALE, DRAGGED_LEAST_PX)}px`);
    carried.style.translate = `${latest.clientX}px ${latest.clientY - this.lift}px`;
    carried.classList.toggle("xc-down", draft.down && square !== null);
    draft.restoreOrder(this.rackOrder);
    if (slot !== null) draft.reorder(cards, slot);
    handling.hover({ cards, slot, targets: square ? draft.landing(cards, square) : [], overBag });
  }
}

/** The browser may follow a drag with a click, which is not meant as a tap. */
function swallowClick() {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  // A busy page runs input before timers, so the next press must end this too.
  addEventListener("pointerdown", () => over.abort(), options);
  setTimeout(() => over.abort());
}
