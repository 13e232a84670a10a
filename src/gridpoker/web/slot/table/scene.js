/** The table as a picture of one frame. Live play and the viewer both draw on it. */

import { h } from "../../shared/dom.js";
import { holdingPanel } from "../holding.js";
import { Machine } from "../machine.js";
import { awardList } from "./award-list.js";
import { winningHands } from "./awards.js";
import { holdingDisplay } from "./scene-display.js";
import { seatPlace } from "./seat.js";
import { shapeFor, sidesOf } from "./seating.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { Frame, Sitter, Spotlight } from "../types.js" */

const SIDES = /** @type {const} */ (["near", "left", "top", "right"]);

/** @param {HTMLElement} outer @param {HTMLElement} inner */
function fit({ clientWidth, clientHeight }, inner) {
  if (!clientWidth || !clientHeight) return;
  const { tall, zoom } = shapeFor(clientWidth, clientHeight);
  inner.classList.toggle("slot-tall", tall);
  inner.classList.toggle("slot-wide", !tall);
  inner.style.zoom = String(zoom);
}

export class Scene {
  #room;
  #machine = new Machine();
  #holding = holdingPanel();
  #awards = awardList((spot) => {
    this.#picked = spot;
    this.#redraw();
  });
  #sides = SIDES.map((side) => h("div", { class: ["slot-side", `slot-${side}`] }));
  /** @type {Map<number, ReturnType<typeof seatPlace>>} */
  #places = new Map();
  #seating = "";
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Spotlight | null} */
  #suggested = null;
  /** @type {Spotlight | null} */
  #picked = null;
  /** @type {Sitter[]} */
  sitters = [];
  pot = this.#machine.pot;
  tray = this.#machine.tray;
  holding = this.#holding.element;
  awards = this.#awards.element;

  /** @param {Room | null} room @param {HTMLElement} panel the controls, for the corner of the table */
  constructor(room, panel) {
    this.#room = room;
    const [near, ...far] = this.#sides;
    const ring = h(
      "div",
      { class: "slot-ring" },
      h("div", { class: "slot-rail" }),
      this.#machine.element,
      far,
    );
    const inner = h("div", { class: "slot-scene slot-wide" }, ring, near, this.holding, panel);
    this.element = h("div", { class: "slot-table" }, inner);
    new ResizeObserver(() => fit(this.element, inner)).observe(this.element);
  }

  /** The name of whoever was dealt in at a seat. @param {number} seat */
  name = (seat) =>
    this.#room?.table.round?.players[seat] ?? this.sitters.find((each) => each.seat === seat)?.name ?? "";

  /** @param {number} seat */
  place(seat) {
    const found = this.#places.get(seat) ?? seatPlace(this.#room);
    this.#places.set(seat, found);
    return found;
  }

  /** Seat everybody clockwise, with `nearest` at the bottom. @param {Sitter[]} sitters @param {number | null} nearest */
  seat(sitters, nearest) {
    const seats = sitters.map(({ seat }) => seat);
    const sides = sidesOf(seats, nearest);
    this.sitters = sitters;
    // Putting a seat back where it was would restart its animations.
    if (this.#seating !== JSON.stringify(sides)) {
      this.#seating = JSON.stringify(sides);
      for (const [i, side] of SIDES.entries())
        this.#sides[i].replaceChildren(...sides[side].map((seat) => this.place(seat).element));
    }
    this.#redraw();
  }

  /** @param {Frame} frame @param {boolean} [spinning] whether new cards spin in */
  draw(frame, spinning = false) {
    this.#frame = frame;
    this.#picked = null;
    this.#suggested = winningHands(frame)[0] ?? null;
    this.#machine.draw(frame, spinning);
    this.#awards.draw(frame, this.name);
    this.#redraw();
  }

  /** Point at a shown hand, unless the player has picked one. @param {Spotlight} spot */
  suggest(spot) {
    this.#suggested = spot;
    if (!this.#picked) this.#redraw();
  }

  #redraw() {
    const [frame, spotlight] = [this.#frame, this.#picked ?? this.#suggested];
    if (!frame) return;
    const { heading, held, marked, winner, lines } = holdingDisplay(frame, spotlight, this.name);
    for (const sitter of this.sitters) this.place(sitter.seat).draw(frame, sitter, winner);
    this.#awards.mark(spotlight);
    this.#holding.draw(frame, heading, held, marked);
    this.#machine.light(lines, winner);
  }
}
