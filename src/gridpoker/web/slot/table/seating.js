/** Who sits where round the table. */

import { capital } from "../../shared/format.js";

/** @import { RoomEvent } from "../../room/wire.js" */
/** @import { Round, Seat, Table } from "../../shared/types.js" */
/** @import { Sitter } from "../types.js" */

// By the number of other players, this many sit down each side. The rest sit along the top.
const DOWN_EACH_SIDE = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3];

/**
 * Those seated now, and those who were dealt in and have gone.
 * @param {Seat[]} seats
 * @param {Round} round
 * @param {Map<number, string>} [departures] how each sitting ended, where this page saw it
 * @returns {Sitter[]}
 */
export function sittersAt(seats, { players, sittings }, departures) {
  const present = seats.map((seat) => ({ ...seat, dealt: sittings[seat.seat] === seat.sitting }));
  const gone = Object.entries(players)
    .map(([seat, name]) => {
      const badge = departures?.get(sittings[seat]) ?? "Gone";
      return { seat: Number(seat), name, dealt: true, leaving: true, badge };
    })
    .filter(({ seat }) => !seats.some((taken) => taken.seat === seat));
  return [...present, ...gone];
}

/** Note who is going, by sitting: an empty seat no longer says why. @param {Map<number, string>} departures @param {Table} table */
export function noteDepartures(departures, { seats, round, events }) {
  for (const { sitting, leaving, removed } of seats)
    if (leaving || removed) departures.set(sitting, removed ? "Removed" : "Left");
  for (const { type, seat } of /** @type {RoomEvent[]} */ (events).filter((event) => "seat" in event)) {
    const sitting = round?.sittings[String(seat)];
    if (sitting !== undefined && (type === "left" || type === "removed"))
      departures.set(sitting, capital(type));
  }
}

/**
 * The seats on each side of the table, clockwise from `nearest` at the bottom.
 * @param {number[]} seats
 * @param {number | null} nearest
 * @param {boolean} [flanked] whether to leave the top empty
 */
export function sidesOf(seats, nearest, flanked = false) {
  const sorted = seats.toSorted((a, b) => a - b);
  const first = Math.max(0, sorted.indexOf(nearest ?? -1));
  const others = [...sorted.slice(first + 1), ...sorted.slice(0, first)];
  const down = flanked ? Math.ceil(others.length / 2) : DOWN_EACH_SIDE[others.length];
  const corner = Math.max(down, others.length - down);
  return {
    near: sorted.slice(first, first + 1),
    left: others.slice(0, down),
    top: others.slice(down, corner),
    right: others.slice(corner),
  };
}
