/** Where a move's score is pinned to its card, so that it covers no other. */

import { shift } from "./squares.js";

/** @import { Picture } from "./types.js" */

/**
 * The places in order of preference, each with the squares that a badge there lies over, in rows
 * down and columns across from its card. It covers most of the first, and only an edge of the rest.
 * @type {[string, [number, number][]][]}
 */
// biome-ignore format: one place a line
const PLACES = [
  ["corner", [[-1, 1], [0, 1], [-1, 0]]],
  ["above", [[-1, 0], [-1, 1], [-1, -1]]],
  ["right", [[0, 1], [0, 2]]],
  ["below", [[1, 0], [1, 1], [1, -1]]],
  ["left", [[0, -1], [0, -2]]],
];
// Lying on the frame is better than lying on a card, and worse than touching the edges of two.
const COST = { edge: 1, frame: 3, card: 6 };

/** @param {Picture} picture @param {string} square */
export function badgePlace({ layout, cards, pending, ghosts }, square) {
  const taken = { ...cards, ...pending, ...ghosts };
  const costs = PLACES.map(([, steps]) => {
    const [under, ...beside] = steps.map((step) => shift(layout, square, ...step));
    const edges = beside.filter((each) => each && each in taken).length;
    return edges * COST.edge + (under === null ? COST.frame : under in taken ? COST.card : 0);
  });
  return PLACES[costs.indexOf(Math.min(...costs))][0];
}
