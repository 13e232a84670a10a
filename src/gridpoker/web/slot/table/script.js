/** The steps from one view of a hand to the next, as plain data for the director to act out. */

/** @import { Frame } from "../types.js" */
/** @import { Move, Player, View } from "../wire.js" */
/**
 * @typedef {{ type: "draw", frame: Frame, spinning?: boolean }
 *   | { type: "moves", moves: Move[] }
 *   | { type: "sweep", players: Player[] }
 *   | { type: "turn", round: number }
 *   | { type: "pause", beats: number }
 *   | { type: "deal" | "best" | "pay" }} Step
 */

// All-in hands lie face up for a while before the cards that decide them.
const ALL_IN_BEATS = 3;
const READ_CARDS_BEATS = 1.5;

/** @param {View} view @param {View | null} before null for a new hand @returns {Step[]} */
export function script(view, before) {
  const moves = view.log.slice(before?.log.length ?? 0);
  /** @type {Step[]} */
  const steps = [];
  if (before && (view.round > before.round || view.outcome)) {
    const closing = { ...withMoves(before, moves), by_clock: view.by_clock };
    steps.push({ type: "draw", frame: closing }, { type: "moves", moves });
    steps.push(...closeRound(closing, view), { type: "draw", frame: view });
  } else {
    steps.push({ type: "draw", frame: view, spinning: before !== null });
    if (!before) steps.push({ type: "deal" });
    steps.push({ type: "moves", moves });
  }
  return view.outcome ? [...steps, { type: "pay" }] : steps;
}

/** Sweep the bets in, and turn the cards that are due. @param {Frame} closing @param {View} view */
function closeRound(closing, view) {
  // The best hand is named only once the cards that make it have landed.
  const between = (/** @type {number} */ round, landed = round) => ({
    ...upTo(view, round),
    best: view.earlier[landed] ?? (landed === view.round ? view.best : closing.best),
  });
  const players = closing.players.filter(({ bet }) => bet > 0);
  const cardsDue = view.round > closing.round;
  /** @type {Step[]} */
  const steps = [{ type: "pause", beats: 1 }];
  if (players.length > 0) steps.push({ type: "sweep", players });
  steps.push({ type: "draw", frame: between(closing.round) });
  if (players.length > 0) steps.push({ type: "pause", beats: view.outcome && cardsDue ? ALL_IN_BEATS : 1 });
  for (let round = closing.round + 1; round <= view.round; round++) {
    steps.push({ type: "draw", frame: between(round, round - 1), spinning: true }, { type: "turn", round });
    if (view.outcome)
      steps.push({ type: "draw", frame: between(round) }, { type: "pause", beats: READ_CARDS_BEATS });
  }
  if (cardsDue && view.best) steps.push({ type: "best" });
  return steps;
}

/** The frame with these moves' chips out in front of the players. @param {Frame} frame @param {Move[]} moves @returns {Frame} */
function withMoves(frame, moves) {
  const players = frame.players.map((player) => ({ ...player }));
  let pot = frame.pot;
  for (const [, seat, kind, chips, to] of moves) {
    const player = players.find((each) => each.seat === seat);
    if (player) Object.assign(player, { stack: player.stack - chips, bet: to, folded: kind === "fold" });
    pot += chips;
  }
  return { ...frame, players, pot, log: [...frame.log, ...moves], to_act: null, choices: null };
}

/** The view as it was after so many turns of cards, before anything was decided. @param {View} view @param {number} round @returns {Frame} */
function upTo(view, round) {
  const turned = view.layout.turns.slice(0, round).flat();
  const board = view.board.map((name, cell) => (turned.includes(cell) ? name : null));
  return { ...view, round, board, to_act: null, choices: null, outcome: null, tabled: view.outcome?.shown };
}
