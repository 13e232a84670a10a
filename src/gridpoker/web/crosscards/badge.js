/** Where a move's score is pinned to its card, so that it covers no other. */

import { inOrder, shift } from "./squares.js";

/** @import { Picture } from "./types.js" */
/** @import { Cards } from "./wire.js" */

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
export function badgePlace({ layout, cards, pending, ghosts, replies }, square) {
  const taken = { ...cards, ...pending, ...ghosts, ...replies };
  /** @param {[number, number][]} steps */
  const cardsAt = (steps) => steps.filter((step) => (shift(layout, square, ...step) ?? "") in taken).length;
  const costs = PLACES.map(([, ranks, edges]) => {
    const onFrame = shift(layout, square, ...ranks[0]) === null;
    return cardsAt(ranks) * COST.rank + cardsAt(edges) * COST.edge + (onFrame ? COST.frame : 0);
  });
  return PLACES[costs.indexOf(Math.min(...costs))][0];
}

/**
 * The score goes on a move's top right card, where it covers no other card of the move.
 * @param {Cards} cards @param {number | null} score null for an illegal move
 */
export function badgeOn(cards, score) {
  const squares = inOrder(Object.keys(cards));
  const square = squares.findLast((each) => each.slice(1) === squares[0].slice(1));
  return square ? { square, text: String(score ?? "?"), bad: score === null } : null;
}
