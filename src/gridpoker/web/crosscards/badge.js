/** Where a move's score is pinned to its card, so that it covers no other. */

import { shift } from "./squares.js";

/** @import { Picture } from "./types.js" */

/**
 * The places in order of preference. Each has the squares whose ranks a badge there may cover, the
 * one under its middle first, and then those of which it covers only an edge. A square is given in
 * rows down and columns across from the badge's card.
 * @type {[string, [number, number][], [number, number][]][]}
 */
// biome-ignore format: one place a line
const PLACES = [
  ["corner", [[-1, 1], [0, 1]], [[-1, 0]]],
  ["above", [[-1, 0]], [[-1, 1], [-1, -1]]],
  ["right", [[0, 1], [0, 2]], []],
  ["below", [[1, 0], [1, 1]], [[1, -1]]],
  ["left", [[0, -1]], [[0, -2]]],
];
// Lying on the frame is better than covering a rank, and worse than touching the edges of two cards.
const COST = { edge: 1, frame: 3, rank: 6 };

/** @param {Picture} picture @param {string} square */
export function badgePlace({ layout, cards, pending, ghosts }, square) {
  const taken = { ...cards, ...pending, ...ghosts };
  /** @param {[number, number][]} steps */
  const cardsAt = (steps) => steps.filter((step) => (shift(layout, square, ...step) ?? "") in taken).length;
  const costs = PLACES.map(([, ranks, edges]) => {
    const onFrame = shift(layout, square, ...ranks[0]) === null;
    return cardsAt(ranks) * COST.rank + cardsAt(edges) * COST.edge + (onFrame ? COST.frame : 0);
  });
  return PLACES[costs.indexOf(Math.min(...costs))][0];
}
