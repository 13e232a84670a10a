/** What a game's turns add up to: the board and the scores at any point of it. */

/** @import { Round } from "../shared/types.js" */
/** @import { Cards, Play, Turn, View } from "./wire.js" */
/** @typedef {Pick<Round<View>, "view" | "players" | "levels" | "sittings" | "hints"> & { bots?: number[] }} SeatedView */

/** The names in the order of play. A computer's level is a digit after its name. @param {SeatedView} round */
export function namesOf({ view, players, levels }) {
  return view.seats.map((seat) => `${players[seat]} ${levels[seat] ?? ""}`.trim());
}

/** @param {View} view */
export const isMyTurn = (view) => view.player !== null && view.to_move === view.player;

/** The last turn that put cards on the board. @param {View} view */
export const lastPlay = (view) => view.turns.findLast((turn) => turn.hand);

/** @param {View} view */
export const winnersOf = (view) => view.ending?.winners ?? [];

/** How a player came to be out of the game, if they are. @param {View} view @param {number | null} player */
export const resignationOf = (view, player) => view.resignations.find((each) => each.player === player);

/** The resignations that came when so many turns had been played. @param {View} view @param {number} count */
export const resignationsAt = (view, count) => view.resignations.filter(({ turn }) => turn === count);

/** @param {Turn[]} turns @returns {Cards} */
export const boardAfter = (turns) => Object.assign({}, ...turns.map((turn) => turn.cards));

/** Everyone's scores at the start, and then after each turn. @param {View} view */
export function runningTotals({ scores, turns }) {
  const totals = [scores.map(() => 0)];
  for (const [number, { player, score }] of turns.entries()) {
    totals.push(totals[number].with(player, totals[number][player] + score));
  }
  return totals;
}

/**
 * The view after so many turns, for stepping through a game. The player who has just moved is the
 * one marked as to move. The size of the bag is not known, and so is not a number.
 * @param {View} view @param {number} count @returns {View}
 */
export function viewAfter(view, count) {
  const turns = view.turns.slice(0, count);
  const [board, scores] = [boardAfter(turns), runningTotals(view)[count]];
  const to_move = turns.at(-1)?.player ?? null;
  const resignations = view.resignations.filter(({ turn }) => turn < count);
  return { ...view, turns, board, scores, to_move, resignations, bag: Number.NaN, ending: null };
}

/** For each card of a rack, whether a move uses it. @param {string[]} rack @param {Play} play */
export function usedBy(rack, { cards, thrown }) {
  const unmatched = [...Object.values(cards), ...thrown];
  return rack.map((name) => {
    // A joker is "?" in the rack and "?Kh" on the board.
    const at = unmatched.findIndex((played) => played.startsWith(name));
    if (at >= 0) unmatched.splice(at, 1);
    return at >= 0;
  });
}
