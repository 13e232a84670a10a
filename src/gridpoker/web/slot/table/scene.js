/** The table as a picture of one frame. Live play and the replayer both draw on it. */

import { h, loadStyles } from "../../shared/dom.js";
import { holdingPanel } from "../holding.js";
import { machine } from "../machine.js";
import { lineOf } from "../words.js";
import { awardList, awards } from "./awards.js";
import { seatPlace } from "./seat.js";

/** @import { Room } from "../../shared/types.js" */
/** @import { Frame, Half, Holding, Sitter, Spotlight } from "../types.js" */

await Promise.all(
  ["scene", "seat", "dock", "controls"].map((name) => loadStyles(new URL(`./${name}.css`, import.meta.url))),
);

// The least room that each shape of table needs, and the size past which it grows with the window.
const TALL = { least: [380, 770], roomy: [400, 800] };
const WIDE = { least: [1120, 660], roomy: [1280, 700] };
// How many of the other players sit down each side. The rest sit along the top.
const DOWN_EACH_SIDE = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3];

/** Scale the table as a whole, so that no window is too small for ten seats. @param {HTMLElement} outer @param {HTMLElement} inner */
function fit(outer, inner) {
  const { clientWidth: width, clientHeight: height } = outer;
  if (!width || !height) return;
  const tall = height > width * 0.9;
  const scale = (/** @type {number[]} */ [across, down]) => Math.min(width / across, height / down);
  const { least, roomy } = tall ? TALL : WIDE;
  inner.classList.toggle("slot-tall", tall);
  inner.classList.toggle("slot-wide", !tall);
  inner.style.zoom = String(Math.max(Math.min(1, scale(least)), scale(roomy)));
}

/** @param {Room | null} room @param {HTMLElement} panel the controls, for the corner of the table */
export function tableScene(room, panel) {
  const reels = machine();
  const holding = holdingPanel();
  const list = awardList((spot) => {
    picked = true;
    point(spot);
  });
  const [near, left, top, right] = ["near", "left", "top", "right"].map((side) =>
    h("div", { class: ["slot-side", `slot-${side}`] }),
  );
  const ring = h(
    "div",
    { class: "slot-ring" },
    h("div", { class: "slot-rail" }),
    reels.element,
    left,
    top,
    right,
  );
  const inner = h("div", { class: "slot-scene slot-wide" }, ring, near, holding.element, panel);
  const element = h("div", { class: "slot-table" }, inner);
  new ResizeObserver(() => fit(element, inner)).observe(element);

  /** @type {Map<number, ReturnType<typeof seatPlace>>} */
  const places = new Map();
  /** @type {Sitter[]} */
  let sitters = [];
  /** @type {Frame | null} */
  let frame = null;
  /** @type {Spotlight | null} */
  let spotlight = null;
  let picked = false;
  let seating = "";

  /** @param {number} seat */
  function place(seat) {
    const found = places.get(seat) ?? seatPlace(room);
    places.set(seat, found);
    return found;
  }

  /** @param {number} seat */
  function name(seat) {
    return room?.table.round?.players[seat] ?? sitters.find((each) => each.seat === seat)?.name ?? "";
  }

  /** @param {Frame} frame @param {Holding | null} held @param {Half[]} halves @returns {[number[], Half][]} */
  function linesOf(frame, held, halves) {
    return halves.flatMap((half) => {
      const cells = held?.[half] && lineOf(held[half], frame);
      return cells ? [[cells.map((cell) => frame.layout.squares[cell]), half]] : [];
    });
  }

  function redraw() {
    if (!frame) return;
    const shown = frame.outcome?.shown.find(({ seat }) => seat === spotlight?.seat);
    const winner = shown && spotlight ? shown[spotlight.half] : null;
    for (const sitter of sitters) place(sitter.seat).draw(frame, sitter, winner);
    list.mark(spotlight);
    if (shown && spotlight) {
      const heading = shown.seat === frame.seat ? "You show" : `${name(shown.seat)} shows`;
      holding.draw(frame, heading, shown, spotlight.half);
      reels.light(linesOf(frame, shown, [spotlight.half]), winner);
      return;
    }
    const folded = frame.players.some((player) => player.seat === frame?.seat && player.folded);
    const heading = folded ? "You folded" : frame.round < 3 ? "Your best so far" : "Your best hand";
    holding.draw(frame, frame.best ? heading : "Hands show here at the showdown", frame.best);
    reels.light(linesOf(frame, folded ? null : frame.best, ["low", "high"]), null);
  }

  /** @param {Spotlight} spot */
  function point(spot) {
    spotlight = spot;
    redraw();
  }

  return {
    element,
    name,
    place,
    pot: reels.pot,
    tray: reels.tray,
    holding: holding.element,
    awards: list.element,

    /** Seat everybody clockwise, with `nearest` at the bottom. @param {Sitter[]} people @param {number | null} nearest */
    seat(people, nearest) {
      const sorted = people.toSorted((a, b) => a.seat - b.seat);
      const first = Math.max(
        0,
        sorted.findIndex(({ seat }) => seat === nearest),
      );
      sitters = [...sorted.slice(first), ...sorted.slice(0, first)];
      if (seating !== String(sitters.map(({ seat }) => seat))) {
        seating = String(sitters.map(({ seat }) => seat));
        const seats = sitters.map(({ seat }) => place(seat).element);
        near.replaceChildren(...seats.splice(0, 1));
        const down = DOWN_EACH_SIDE[seats.length];
        left.replaceChildren(...seats.splice(0, down));
        top.replaceChildren(...seats.splice(0, seats.length - down));
        right.replaceChildren(...seats);
      }
      redraw();
    },

    /** @param {Frame} next @param {boolean} [turning] whether new cards spin in */
    draw(next, turning = false) {
      frame = next;
      picked = false;
      spotlight = awards(next).find(({ best }) => best) ?? null;
      reels.draw(next, turning);
      list.draw(next, name);
      redraw();
    },

    /** Point at a shown hand, unless the player has picked one. @param {Spotlight} spot */
    suggest(spot) {
      if (!picked) point(spot);
    },
  };
}
