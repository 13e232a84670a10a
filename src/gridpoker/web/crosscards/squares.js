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

/**
 * A move's line of cards from the square that its notation names. The `old` ones were already there.
 * @param {{ move: string, cards: Cards }} play
 * @param {Cards} board as it was before the move, or at any time since
 */
export function lineOf({ move, cards }, board) {
  const [first, ...words] = move.split(" ");
  const [letter, digits] = [/[A-Z]/.exec(first)?.[0], /\d+/.exec(first)?.[0]];
  if (!letter || !digits) return [];
  const [row, column, down] = [Number(digits) - 1, letter.charCodeAt(0) - LETTER_A, first.startsWith(letter)];
  return words.map((_, step) => {
    const square = down ? squareName(row + step, column) : squareName(row, column + step);
    return { name: cards[square] ?? board[square], old: !(square in cards) };
  });
}
