/** Small CrossCards messages for the unit tests. */

import { Draft } from "../../src/gridpoker/web/crosscards/composer/draft.js";

export const LAYOUT = { name: "custom", width: 7, height: 7, start: "D4" };

export function turn(player, score, cards = {}, more = {}) {
  const hand = Object.keys(cards).length ? "pair" : null;
  const move = Object.entries(cards).flat().join(" ");
  return { player, score, cards, hand, move, thrown: [], thrown_count: 0, rack: null, ...more };
}

export const TURNS = [
  turn(0, 28, { D4: "7s", E4: "7h" }, { rack: ["7s", "7h", "2c"] }),
  turn(1, 14, { D5: "7d" }, { rack: ["7d", "9c", "9h"] }),
  turn(0, 0, {}, { thrown: ["2c"], thrown_count: 1 }),
];

/** The first player's view after so many of `TURNS`. They sit in seat 2, and the other in seat 0. */
export function view(count, more = {}) {
  const turns = TURNS.slice(0, count);
  return {
    layout: LAYOUT,
    board: Object.assign({}, ...turns.map(({ cards }) => cards)),
    seats: [2, 0],
    player: 0,
    to_move: count % 2,
    rack: ["2c", "Kd"],
    rack_sizes: [2, 2],
    scores: [count > 0 ? 28 : 0, count > 1 ? 14 : 0],
    bag: 20,
    can_exchange: true,
    turns,
    ending: null,
    resignations: [],
    ...more,
  };
}

export function draftOf(rack, board = {}) {
  const draft = new Draft();
  draft.setRack(rack.split(" "));
  draft.setBoard(LAYOUT, board);
  return draft;
}

export const names = (cards) => cards.map(({ name }) => name).join(" ");
