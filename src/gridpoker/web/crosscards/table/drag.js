/** Dragging cards between the rack, the board and the box, by mouse, pen or finger. */

import { card } from "../../shared/cards.js";
import { h } from "../../shared/dom.js";

/** @import { Held } from "./draft.js" */
/** @import { Handling } from "./handling.js" */

const SLACK = 6;
// A finger hides a square, so the cards ride this far above it.
const FINGER_LIFT = 38;

/** @param {Handling} handling @param {AbortSignal} signal */
export function listenForDrags(handling, signal) {
  const { draft, board, rack } = handling;
  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const held =
      rack.heldOf(event.target) ?? draft.heldAt(board.squareAt(event.clientX, event.clientY) ?? "");
    if (!held || (held.at && event.currentTarget === rack.element)) return;
    follow(handling, event, draft.selected.includes(held) ? draft.selected : [held], signal);
  }
  for (const element of [rack.element, board.grid]) {
    element.addEventListener("pointerdown", press);
    // Left alone, a quick drag counts as a fling, and the next tap only stops it.
    element.addEventListener("touchmove", (event) => handling.drag && event.preventDefault(), {
      passive: false,
    });
  }
}

/** @param {Handling} handling @param {PointerEvent} start @param {Held[]} cards @param {AbortSignal} leaving */
function follow(handling, start, cards, leaving) {
  const { draft, board, rack, bag } = handling;
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, leaving]);
  const lift = start.pointerType === "touch" ? FINGER_LIFT : 0;
  const tiles = cards.map((held) => card(held.name, { tile: true }));
  const ghost = h("div", { class: "xc-dragged", "aria-hidden": true }, tiles);
  const order = draft.cards;
  let { clientX: x, clientY: y } = start;

  /** The rack makes room for cards over it, and closes up again if they only pass through. @param {number | null} slot */
  function makeRoom(slot) {
    const unchanged =
      order.length === draft.cards.length && order.every((held) => draft.cards.includes(held));
    if (unchanged) draft.cards = order;
    if (slot !== null) draft.reorder(cards, slot);
  }

  function aim() {
    const slot = rack.slotAt(x, y);
    const overBag = bag.isAt(x, y);
    return { slot, overBag, square: slot === null && !overBag ? board.squareAt(x, y - lift) : null };
  }

  function draw() {
    const { slot, overBag, square } = aim();
    const size = board.cell(square ?? "A1")?.offsetWidth ?? 40;
    ghost.style.setProperty("--card", `${Math.max(size * 1.1, 34)}px`);
    ghost.style.translate = `${x}px ${y - lift}px`;
    ghost.classList.toggle("xc-down", draft.down && square !== null);
    makeRoom(slot);
    handling.hover({ cards, slot, targets: square ? draft.landing(cards, square) : [], overBag });
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== start.pointerId) return;
    ({ clientX: x, clientY: y } = event);
    // The game can take a card away in mid-drag, as when a move is taken back.
    if (!cards.every((held) => draft.cards.includes(held))) return ended.abort();
    if (!ghost.isConnected && Math.hypot(x - start.clientX, y - start.clientY) < SLACK) return;
    if (!ghost.isConnected) document.body.append(ghost);
    draw();
  }

  /** @param {PointerEvent} event */
  function drop(event) {
    if (event.pointerId !== start.pointerId) return;
    const dragged = ghost.isConnected && cards.every((held) => draft.cards.includes(held));
    if (!dragged) return ended.abort();
    const { slot, overBag, square } = aim();
    // Taken away first, so that the end of the drag leaves the rack as the drop arranges it.
    ghost.remove();
    ended.abort();
    swallowClick();
    makeRoom(null);
    handling.drag = null;
    if (slot !== null) handling.reorder(cards, slot);
    if (square) handling.place(cards, square, { slide: false });
    else if (overBag) handling.throwIn(cards);
    else handling.takeBack(cards);
    handling.changed();
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (!ghost.isConnected || ![" ", "Shift", "Escape"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") return ended.abort();
    if (!event.repeat) draft.down = !draft.down;
    draw();
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", () => ended.abort(), { signal });
  addEventListener("keydown", key, { signal, capture: true });
  signal.addEventListener("abort", () => {
    if (!ghost.isConnected) return;
    ghost.remove();
    makeRoom(null);
    handling.hover(null);
  });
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
