/** Squares are named by column and row, such as "H8". */

/** @import { Cards, Layout } from "./wire.js" */

/** Each arrow key's step, in rows down and columns across. @type {Record<string, [number, number]>} */
export const ARROW_STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LETTER_A = "A".charCodeAt(0);

/** @param {number} column */
export const columnName = (column) => String.fromCharCode(LETTER_A + column);

/** @param {number} row */
export const rowName = (row) => String(row + 1);

/** @param {number} row @param {number} column */
export const squareName = (row, column) => columnName(column) + rowName(row);

/**
 * The square so many rows down and columns across, or null off the board.
 * @param {Layout} layout @param {string} square @param {number} down @param {number} across
 */
export function shift(layout, square, down, across) {
  const row = Number(square.slice(1)) - 1 + down;
  const column = square.charCodeAt(0) - LETTER_A + across;
  const inside = row >= 0 && row < layout.height && column >= 0 && column < layout.width;
  return inside ? squareName(row, column) : null;
}

/** Squares from the top left to the bottom right. @param {Iterable<string>} squares */
export function inOrder(squares) {
  return [...squares].sort((a, b) => Number(a.slice(1)) - Number(b.slice(1)) || a.localeCompare(b));
}

/** A move's cards as they lie along their line. @param {Cards} cards */
export const cardsInOrder = (cards) => inOrder(Object.keys(cards)).map((square) => cards[square]);
