/** Squares are named by column and row, such as "H8". */

/** @import { Layout } from "./types.js" */

/** @param {number} column */
export const columnName = (column) => String.fromCharCode(65 + column);

/** @param {number} row @param {number} column */
export const squareName = (row, column) => `${columnName(column)}${row + 1}`;

/**
 * The square so many rows down and columns across, or null off the board.
 * @param {Layout} layout @param {string} square @param {number} down @param {number} across
 */
export function shift(layout, square, down, across) {
  const row = Number(square.slice(1)) - 1 + down;
  const column = square.charCodeAt(0) - 65 + across;
  const inside = row >= 0 && row < layout.height && column >= 0 && column < layout.width;
  return inside ? squareName(row, column) : null;
}

/** Squares from the top left to the bottom right. @param {Iterable<string>} squares */
export function inOrder(squares) {
  return [...squares].sort((a, b) => Number(a.slice(1)) - Number(b.slice(1)) || a.localeCompare(b));
}
